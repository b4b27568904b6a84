"""Shows the lines of `tutor.drawing`. One widget for a whole picture keeps screens quick."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from tutor.drawing import Look
from tutor.drawing.lines import Line, Painter, Piece, paragraph, spread
from tutor.i18n import _
from tutor.ui.internals import forget_lines
from tutor.ui.themes import look_of

if TYPE_CHECKING:
    from tutor.kit import Tone

READING_WIDTH = 88


def prose_lines(markdown: str, width: int, look: Look) -> list[Line]:
    from tutor.drawing.prose import render_prose  # the home screen does without it

    return list(render_prose(markdown, min(width, READING_WIDTH), look))


def note(text: str, tone: Tone = "plain") -> Painter:
    return lambda width, height, look: paragraph(text, width, look.palette[tone])


def meter(done: float, total: float, width: int, look: Look, tone: Tone = "accent") -> Line:
    filled = min(width, int(width * done / total)) if total else 0
    rest = Piece("─" * (width - filled), look.palette["muted"])
    return [Piece("━" * filled, look.palette[tone]), rest]


def done_mark(done: bool, look: Look) -> Piece:
    return Piece("✓ ", look.palette["good"]) if done else Piece("· ", look.palette["muted"])


def to_strip(line: Line, width: int, base: Style) -> Strip:
    segments = [Segment(piece.text, base + _style(piece.style, piece.action)) for piece in line]
    return Strip(segments).adjust_cell_length(width, base)


@lru_cache(maxsize=2048)
def _style(style: str, action: str) -> Style:
    return Style.parse(style) + Style(meta={"action": action} if action else None)


class Panel(Widget):
    """Shows what `paint` returns, and scrolls when that is taller than its room."""

    def __init__(self, painter: Painter | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._painter = painter
        self._paintings: dict[tuple[int, int, Look], list[Line]] = {}
        self._top = 0

    @property
    def look(self) -> Look:
        return look_of(self.app)

    def paint(self, width: int, height: int) -> list[Line]:
        return self._painter(width, height, self.look) if self._painter else []

    def show(self, painter: Painter | None) -> None:
        self._painter, self._top = painter, 0
        self.repaint()

    def repaint(self) -> None:
        """Most repaints change nothing, or not the height, and are spared the work."""
        before = self._paintings.get(self._key(*self.size))
        self._paintings.clear()
        if before is None or not self.display:
            self.refresh(layout=self.styles.is_auto_height)
        elif self.lines != before or self.overflows:
            self.refresh(layout=self.styles.is_auto_height and len(self.lines) != len(before))

    @property
    def lines(self) -> list[Line]:
        return self._painted(*self.size)

    @property
    def overflows(self) -> bool:
        return len(self.lines) > self.size.height > 0

    def scroll_lines(self, by: int) -> None:
        self._top = max(0, min(self._first_row + by, len(self.lines) - self.size.height))
        self.refresh()

    def action_turn_page(self, direction: int) -> None:
        self.scroll_lines(direction * max(1, self.size.height - 2))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._painted(width, 0))

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        lines, row = self.lines, self._first_row + y
        line = lines[row] if row < len(lines) else []
        if y == height - 1 > 0 and row < len(lines) - 1:
            more = Piece(f"▾ {_('PgDn')}", self.look.palette["accent"], action="turn_page(1)")
            line = spread(line, [more], width)
        return to_strip(line, width, self.visual_style.rich_style)

    async def on_click(self, event: events.Click) -> None:
        """A piece's action is this panel's own, or else its parent's."""
        action = event.style.meta.get("action")
        if action and event.button == 1:
            self.app.call_later(self._run_clicked, action)

    async def _run_clicked(self, action: str) -> None:
        if self.is_attached and not await self.app.run_action(action, self):
            await self.app.run_action(action, self.parent)

    def on_unmount(self) -> None:
        forget_lines(self)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_lines(2)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_lines(-2)

    @property
    def _first_row(self) -> int:
        return max(0, min(self._top, len(self.lines) - self.size.height))

    def _key(self, width: int, height: int) -> tuple[int, int, Look]:
        return width, 0 if self.styles.is_auto_height else height, self.look

    def _painted(self, width: int, height: int) -> list[Line]:
        key = self._key(width, height)
        if key not in self._paintings:
            self._paintings[key] = self.paint(width, key[1]) if width > 0 else []
        return self._paintings[key]
