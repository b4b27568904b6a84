"""What every screen has: a top bar, notices and the key bar."""

from typing import ClassVar

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.messages import Prune
from textual.widget import Widget

from tutor.course.model import Step
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, hanging, paragraph, spread, width_of
from tutor.i18n import LANGUAGES, N_, _
from tutor.session import Session
from tutor.ui.internals import BaseScreen
from tutor.ui.navigation import Open
from tutor.ui.widgets.key_bar import KeyBar
from tutor.ui.widgets.panel import Panel

VAST = 150  # columns
COMMON = Binding.Group()  # shown on the key bar's second row
HELP = Binding("f1,ctrl+o,question_mark", "app.help", N_("Help"), group=COMMON)
SETTINGS = [
    Binding("ctrl+l", "app.next_language", tooltip=N_("change the language"), group=COMMON),
    Binding("f9", "app.next_theme", N_("Colours"), tooltip=N_("change the colours"), group=COMMON),
]


class Page(BaseScreen):
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (60, "-usual"), (120, "-wide"), (VAST, "-vast")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (20, "-medium"), (32, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pagedown", "turn_page(1)", priority=True),
        Binding("pageup", "turn_page(-1)", priority=True),
    ]

    def __init__(self, session: Session, *trail: str) -> None:
        """`trail` says where this page is, in the top bar."""
        super().__init__()
        self.session, self.trail = session, trail
        self.top_bar = Panel(self._paint_top_bar, id="top-bar")
        self.notices = Panel(self._paint_notices, id="notices")

    @property
    def step(self) -> Step | None:
        """The step that this page is at, and comes back to after a change of language."""
        return None

    def body(self) -> Widget:
        raise NotImplementedError

    def corner(self, look: Look) -> Line:
        return []

    def key_labels(self) -> dict[str, str]:
        return {"next_language": LANGUAGES[self.session.next_language]}

    def session_changed(self) -> None:
        """Something happened in the background."""
        self.notices.repaint()

    def compose(self) -> ComposeResult:
        yield from (self.top_bar, self.body(), self.notices, KeyBar())

    async def on_mount(self) -> None:
        self.ensure_focus()

    async def on_prune(self, event: Prune) -> None:
        """Textual would let the workers run on until all the widgets that they use are gone."""
        self.workers.cancel_node(self)

    def ensure_focus(self) -> None:
        """Every key needs a widget to start from. One may take the focus as it is removed."""
        if not (self.focused and self.focused.is_attached):
            self.set_focus(self.default_focus(), scroll_visible=False)

    def default_focus(self) -> Widget | None:
        return next((widget for widget in self.query(Widget) if widget.focusable), None)

    def action_open(self, screen: str, step: Step | None = None) -> None:
        self.app.post_message(Open(screen, step))

    def action_turn_page(self, direction: int) -> None:
        if not (cut := [panel for panel in self.query(Panel) if panel.overflows]):
            raise SkipAction
        for panel in cut:
            panel.action_turn_page(direction)

    def _paint_top_bar(self, width: int, height: int, look: Look) -> list[Line]:
        *above, here = ["tutor", *self.trail]
        corner = self.corner(look)
        while above and len(" › ".join([*above, here])) + width_of(corner) >= width:
            above.pop(0)
        path = Piece("".join(f"{name} › " for name in above), look.palette["muted"])
        return [spread([path, Piece(here, "bold")], corner, width)]

    def _paint_notices(self, width: int, height: int, look: Look) -> list[Line]:
        mark = [Piece("! ", look.strong("warning"))]
        return [
            line
            for notice in self.session.notices.values()
            for line in hanging(mark, paragraph(notice, width - 2, look.palette["warning"]))
        ]


class Sheet(Page):
    """A page laid over another, which Esc takes away again."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll_sheet(1)", key_display="↑↓"),
        Binding("up", "scroll_sheet(-1)"),
        Binding("escape", "app.pop_screen", N_("Close"), group=COMMON),
    ]

    def __init__(self, session: Session, title: str, *widgets: Widget) -> None:
        super().__init__(session, title)
        self._contents = widgets

    def body(self) -> Widget:
        return Vertical(*self._contents, classes="column")

    def key_labels(self) -> dict[str, str]:
        return {"scroll_sheet(1)": _("Scroll") * bool(self.query("#sheet"))}

    def action_scroll_sheet(self, by: int) -> None:
        for panel in self.query("#sheet").results(Panel):
            panel.scroll_lines(by)
