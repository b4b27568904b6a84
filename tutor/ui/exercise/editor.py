"""The embedded editor: highlighting, blanks and indentation on top of Textual's TextArea."""

from rich.text import Text
from textual import events
from textual.document._document import Location, Selection
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widgets import TextArea

from tutor.drawing import Look
from tutor.drawing.code import highlight
from tutor.scanning import BLANK, find_blanks
from tutor.text import inert
from tutor.ui.themes import look_of

INDENT = " " * 4
_ENDS_A_BLOCK = ("return", "pass", "break", "continue", "raise")


class Editor(TextArea):
    def __init__(self, code: str) -> None:
        self._highlighted: tuple[tuple[str, Look] | None, list[Text]] = (None, [])
        self._drawn: tuple[object, dict[int, Strip]] = (None, {})
        super().__init__(inert(code), show_line_numbers=True, compact=True)
        self.cursor_blink = False

    def get_line(self, line_index: int) -> Text:
        state = (self.text, look_of(self.app))
        if self._highlighted[0] != state:
            self._highlighted = (state, highlight(*state))
        lines = self._highlighted[1]
        line = lines[line_index].copy() if line_index < len(lines) else Text()
        line.end, line.no_wrap = "", True
        if self._on_blank and line_index == self.selection.start[0]:
            columns = sorted(column for _row, column in self.selection)
            line.stylize("underline", *columns)
        return line

    def scroll_cursor_visible(self, center: bool = False, animate: bool = False) -> Offset:
        """An undo asks for this before it has brought the cursor back into the text."""
        if self.clamp_visitable(self.cursor_location) != self.cursor_location:
            return Offset()
        return super().scroll_cursor_visible(center, animate)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The pointer can ask for a line between the editor's removal and the next layout."""
        if not self.is_attached:
            return [Strip.blank(crop.width)] * crop.height
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        """TextArea redraws every line when its height changes, as it does with each verdict."""
        widths = (self.size.width, self.wrap_width)
        state = (self.text, self.selection, widths, self._draw_cursor, self.app.theme)
        if self._drawn[0] != state:
            self._drawn = (state, {})
        strips, row = self._drawn[1], y + self.scroll_offset.y
        if row not in strips:
            strips[row] = self._render_line(y)
        return strips[row]

    def on_unmount(self) -> None:
        """The app's theme watcher holds on to a TextArea: leave it little to hold."""
        self._drawn = (None, {})
        self._styles_cache.clear()

    @property
    def _on_blank(self) -> bool:
        return self.selected_text == BLANK

    @property
    def _draw_cursor(self) -> bool:
        """A selected blank is the cursor: another beside it would look like part of it."""
        return self.show_cursor and not self._on_blank

    @property
    def blanks(self) -> list[Selection]:
        return [
            Selection((row, column), (row, column + len(BLANK)))
            for row, column in find_blanks(self.text)
        ]

    def jump(self, direction: int) -> None:
        """Select the next or previous blank. Where there is none, indent or dedent."""
        blanks, here = self.blanks, min(self.selection)
        if not blanks:
            self._shift(direction)
        elif direction > 0:
            onward = (b for b in blanks if b.start >= here and b != self.selection)
            self.selection = next(onward, blanks[0])
        else:
            self.selection = next((b for b in blanks[::-1] if b.start < here), blanks[-1])

    def rewrite(self, code: str) -> None:
        """Replace the whole text, in a way that undo takes back."""
        self.history.checkpoint()
        self.replace(inert(code), (0, 0), self.document.end)
        self.start()

    def start(self) -> None:
        self.selection = next(iter(self.blanks), Selection.cursor(self.document.end))

    def point_at(self, line: int) -> None:
        """Go to a line that a verdict names, and to its blank if it has one."""
        row = min(line, self.document.line_count) - 1
        blanks = [blank for blank in self.blanks if blank.start[0] == row]
        if blanks or row != self.cursor_location[0]:
            self.selection = next(iter(blanks), Selection.cursor((row, len(self.document[row]))))

    async def take(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Paste):
            self._type(as_pasted(event.text))
        elif event.is_printable and event.character:
            self._type(event.character)
        elif event.key == "ctrl+a":
            self.select_all()
        elif event.key == "enter":
            self._break_line()
        elif event.key == "backspace" and self.selection.is_empty and self._before.isspace():
            row, column = self.cursor_location
            self.delete((row, (column - 1) // len(INDENT) * len(INDENT)), (row, column))
        elif (bound := self.screen.active_bindings.get(event.key)) and bound.node is self:
            await self.run_action(bound.binding.action)

    @property
    def _before(self) -> str:
        row, column = min(self.selection)
        return self.document[row][:column]

    def _type(self, text: str) -> None:
        start, end = sorted(self.selection)
        # Typing anywhere on a blank replaces it, however the cursor got there.
        if start == end and text.strip():
            start, end = next((b for b in self.blanks if b.start <= start <= b.end), (start, end))
        self.replace(text, start, end, maintain_selection_offset=False)

    def _break_line(self) -> None:
        before = self._before
        depth = len(before) - len(before.lstrip(" "))
        statement = before.partition("#")[0].strip()
        if statement.endswith((":", "(", "[", "{")):
            depth += len(INDENT)
        elif statement.partition(" ")[0] in _ENDS_A_BLOCK and not _is_open(statement):
            depth = max(0, depth - len(INDENT))
        self._type("\n" + " " * depth)

    def _shift(self, direction: int) -> None:
        if direction > 0 and self.selection.is_empty:
            self._type(INDENT[len(self._before) % len(INDENT) :])
            return
        (first, _start), (last, end) = sorted(self.selection)
        last -= last > first and end == 0
        old = [self.document[row] for row in range(first, last + 1)]
        new = [INDENT + line if direction > 0 else _dedented(line) for line in old]
        whole: tuple[Location, Location] = ((first, 0), (last, len(old[-1])))
        was = self.selection
        self.replace("\n".join(new), *whole)
        if was.is_empty:
            self.move_cursor((first, max(0, was.end[1] + len(new[0]) - len(old[0]))))
        else:
            self.selection = Selection((first, 0), (last, len(new[-1])))


def as_pasted(text: str) -> str:
    return inert(text.replace("\r\n", "\n").replace("\r", "\n")).expandtabs(len(INDENT))


def _dedented(line: str) -> str:
    return line[: len(INDENT)].lstrip(" ") + line[len(INDENT) :]


def _is_open(statement: str) -> bool:
    return sum(map(statement.count, "([{")) > sum(map(statement.count, ")]}"))
