"""A question: every option, right or wrong, gets its own reply."""

from functools import partial
from string import ascii_lowercase
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widget import Widget

from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, gap, hanging
from tutor.i18n import _
from tutor.session import Session
from tutor.steps.question import QuestionStep
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import Panel, prose_lines
from tutor.ui.widgets.step_view import StepView


class QuestionView(StepView):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,right", "screen.next"),
        Binding("space", "move_on"),
        Binding("left", "screen.back"),
        *(Binding(letter, f"answer({index})") for index, letter in enumerate(ascii_lowercase[:9])),
    ]

    def __init__(self, session: Session, step: QuestionStep, record_key: str) -> None:
        super().__init__(session, step, record_key)
        self._options = step.options
        self._right = [option.right for option in step.options].index(True)
        self._picked = [self._right] * self.record.solved
        items = [
            Item(partial(self._paint_option, index), partial(self.action_answer, index))
            for index in range(len(step.options))
        ]
        self._menu = Menu(items, _("Answer"), spaced=False)
        self._menu.highlighted = self._right * self.record.solved
        self._menu.can_select = not self.record.solved
        self._reply = Panel(self._paint_reply, id="reply")

    def compose(self) -> ComposeResult:
        yield from (self.telling, self._menu, self._reply)

    def default_focus(self) -> Widget:
        return self._menu

    def on_option_list_option_highlighted(self) -> None:
        self.changed()

    def changed(self) -> None:
        """Enter answers until the right option has been picked, and then moves on."""
        self._menu.can_select = not self._picked[-1:] == [self._right] == [self._menu.index]
        super().changed()

    async def action_move_on(self) -> None:
        if not self._menu.can_select:
            await self.app.run_action("screen.next")

    def action_answer(self, index: int) -> None:
        if index >= len(self._options):
            return
        if not self.record.solved and index not in self._picked:
            self.session.progress.add_try(
                self.record.key, passed=index == self._right, option=index
            )
            self.session.save()
        self._picked.append(index)
        self._menu.highlighted = index
        self._menu.repaint()
        self._reply.show(self._paint_reply)
        self.changed()

    def _mark(self, index: int, look: Look) -> Piece:
        right = index == self._right
        return Piece("✓  " if right else "✗  ", look.strong("good" if right else "bad"))

    def _paint_option(self, index: int, width: int, look: Look) -> list[Line]:
        letter = Piece(f"{ascii_lowercase[index]}  ", look.palette["muted"])
        mark = self._mark(index, look) if index in self._picked else letter
        return hanging([mark], prose_lines(self._options[index].text, width - 3, look))

    def _paint_reply(self, width: int, height: int, look: Look) -> list[Line]:
        if not self._picked:
            return []
        reply = prose_lines(self._options[self._picked[-1]].reply, width - 5, look)
        return hanging([gap(2), self._mark(self._picked[-1], look)], reply)
