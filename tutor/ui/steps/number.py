"""A question that is answered with a number: a reply to each try, then a worked solution."""

import random
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input, Label

from tutor.checking import Verdict
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, hanging
from tutor.errors import InputError
from tutor.i18n import N_, _
from tutor.session import Session
from tutor.steps.number import NumberStep
from tutor.ui.widgets.line_input import LineInput
from tutor.ui.widgets.panel import Panel, note, prose_lines
from tutor.ui.widgets.step_view import StepView


class NumberPrompt(StepView):
    """The question, a line to type on, and a panel under it."""

    DEFAULT_CSS = """
    NumberPrompt {
        padding-top: 1;
        #telling { max-height: 75%; margin-bottom: 1; }
        #reply { padding-top: 1; }
    }
    """

    def __init__(self, session: Session, step: NumberStep, record_key: str, seed: object) -> None:
        super().__init__(session, step, record_key)
        self.question, self.posed = step, step.pose(self.course, seed)
        self.entry, self.reply = LineInput(), Panel(id="reply")
        self.reply.styles.height = "1fr"  # the app's rule for panels outranks DEFAULT_CSS

    def compose(self) -> ComposeResult:
        label = Label(self.posed.prompt, markup=False)
        yield from (self.telling, Horizontal(label, self.entry, classes="prompt"), self.reply)

    def default_focus(self) -> Widget:
        return self.entry

    def paint_telling(self, width: int, height: int, look: Look) -> list[Line]:
        return prose_lines(self.question.question(self.posed, self.session.formal), width, look)

    def stop_typing(self) -> None:
        """No more typing. A disabled input would lose the focus, and with it the keys."""
        self.entry.restrict = "(?!)"

    def show(self, verdict: Verdict | None, *, worked: bool = False) -> None:
        solution = self.posed.fill(self.question.solution) * worked
        self.reply.show(partial(_paint_reply, verdict, solution))
        self.changed()


class NumberView(NumberPrompt):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "answer", N_("Answer"), priority=True),
        Binding("f4,ctrl+t", "solution", N_("Solution"), tooltip=N_("the worked solution")),
        Binding("f8", "again", N_("New values"), tooltip=N_("the same question on new values")),
    ]

    def __init__(self, session: Session, step: NumberStep, record_key: str) -> None:
        """The values stay until they have served, so that the learner may go back and reread."""
        kept = session.progress.controls(record_key).get("seed")
        seed = _draw_seed(session, record_key) if kept is None else kept
        super().__init__(session, step, record_key, seed)
        self._tried: set[str] = set()
        self._is_over = False

    def key_labels(self) -> dict[str, str]:
        return {"answer": _("Next") if self._is_over else _("Answer")}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "solution" or (self.course.show_solutions and not self._is_over)

    def on_input_changed(self, changed: Input.Changed) -> None:
        """A reply never stands beside another number than the one that it speaks of."""
        if not self._is_over:
            self.show(None)

    async def action_answer(self) -> None:
        if self._is_over:
            await self.app.run_action("screen.next")
            return
        verdict = self.posed.mark(typed := self.entry.value.strip())
        if not (verdict.unfinished or self.record.solved or typed in self._tried):
            progress = self.session.progress
            progress.add_try(self.record.key, passed=verdict.passed, mistake=verdict.mistake)
            self._tried.add(typed)
        if verdict.passed:
            self._end(verdict)
        else:
            self.entry.select_all()
            self.show(verdict)
        self.session.save()

    def action_solution(self) -> None:
        if not self.record.solved:
            self.session.progress.reveal(self.record.key)
        self._end(None)

    def action_again(self) -> None:
        try:
            self.posed = self.question.pose(self.course, _draw_seed(self.session, self.record.key))
        except InputError as error:
            self.reply.show(note(str(error), "bad"))
            return
        self._tried, self._is_over = set(), False
        self.entry.restrict = None
        self.entry.clear()
        self.telling.repaint()
        self.show(None)

    def _end(self, verdict: Verdict | None) -> None:
        _draw_seed(self.session, self.record.key)
        self._is_over = True
        self.stop_typing()
        self.show(verdict, worked=True)


def _draw_seed(session: Session, key: str) -> int:
    seed = random.randrange(10**9)
    session.progress.keep_controls(key, {"seed": seed})
    return seed


def _paint_reply(
    verdict: Verdict | None, solution: str, width: int, height: int, look: Look
) -> list[Line]:
    worked = prose_lines(solution, width - 3, look)
    if not verdict:
        return hanging([Piece("→  ", look.strong("accent"))], worked) if worked else []
    if verdict.passed:
        return hanging([Piece("✓  ", look.strong("good"))], worked)
    mark = Piece("✗  ", look.strong("bad"))
    if verdict.unfinished:
        mark = Piece("!  ", look.strong("warning"))
    reply = prose_lines(verdict.message, width - 3, look)
    return hanging([mark], [*reply, [], *worked] if worked else reply)
