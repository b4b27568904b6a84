"""An editor whose starter has three levels, each with a draft of its own."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from tutor.course.levels import DEFAULT, Level, starter
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, paragraph
from tutor.i18n import N_, _
from tutor.ui.screens.page import Sheet
from tutor.ui.widgets.code_view import CodeView
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import done_mark, note

NAMES = {"arrange": N_("arrange"), "blanks": N_("blanks"), "scratch": N_("from scratch")}
_MEANINGS = {
    "arrange": N_("The solution's lines, shuffled. Put them in order, and indent them."),
    "blanks": N_("Most of the code is written. Fill in what matters."),
    "scratch": N_("The signature alone. Write the rest, as you would on a blank page."),
}
LEVEL = Binding("ctrl+k", "level", N_("Level"), tooltip=N_("more help, or less: change the level"))
MOVE_LINE = [
    Binding("shift+up", "move_line(-1)", N_("Move line"), key_display="Shift+↑↓", priority=True),
    Binding("shift+down", "move_line(1)", priority=True),
]


class LevelsView(CodeView):
    BINDINGS: ClassVar[list[BindingType]] = [*MOVE_LINE, LEVEL]

    def starter(self) -> str:
        solutions = self.session.progress.solutions(self.course)
        return starter(self.step, self.record.level, solutions, self.course.closed)

    def saved_code(self) -> str | None:
        """A pass from `tutor check` left no draft."""
        level = self.record.level
        return self.record.draft or (self.record.solution if level == DEFAULT else None)

    def tag(self) -> str:
        return _(NAMES[self.record.level]) * (self.record.level != DEFAULT)

    async def begin(self) -> None:
        await super().begin()
        self.editor.arranging = self.record.level == "arrange"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_possible = self.editor.arranging or action != "move_line"
        return is_possible and super().check_action(action, parameters)

    def action_move_line(self, by: int) -> None:
        self.editor.move_line(by)

    async def action_level(self) -> None:
        levels = self.course.levels
        items = [
            Item(partial(self._paint_level, each), partial(self._pick, each)) for each in levels
        ]
        menu = Menu(items, _("Switch; each keeps its own draft"))
        menu.highlighted = levels.index(self.record.level) if self.record.level in levels else 0
        await self.app.push_screen(Sheet(self.session, _("Level"), menu))

    def _pick(self, level: Level) -> None:
        self.app.call_later(self.app.pop_screen)
        if level != self.record.level:
            self.load(partial(self.session.progress.choose_level, self.record.key, level))
            self.editor.arranging, self.telling.display = level == "arrange", True
            self.show(note(_(_MEANINGS[level]), "muted"))

    def _paint_level(self, level: Level, width: int, look: Look) -> list[Line]:
        mark = done_mark(level in self.record.passed_levels, look)
        meaning = paragraph(_(_MEANINGS[level]), width, look.palette["muted"], indent=2)
        return [[mark, Piece(_(NAMES[level]).capitalize(), "bold")], *meaning]
