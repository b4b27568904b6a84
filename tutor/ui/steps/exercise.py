"""An exercise: the task, the editor, and a panel for verdicts and hints."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Literal

from textual.binding import Binding, BindingType

from tutor.course.hints import needed_hints
from tutor.course.model import Step
from tutor.course.python import load_checks
from tutor.course.sources import reference
from tutor.drawing.lines import Painter
from tutor.errors import InputError
from tutor.i18n import N_, _, language
from tutor.session import Session
from tutor.session.attempts import locate, submit
from tutor.text import digest
from tutor.ui.widgets import feedback
from tutor.ui.widgets.code_view import CodeView
from tutor.ui.widgets.levels_view import LEVEL, MOVE_LINE, LevelsView
from tutor.ui.widgets.panel import note
from tutor.ui.widgets.step_view import RUN_KEYS

if TYPE_CHECKING:
    from tutor.checking import Location, Verdict
    from tutor.sandbox import Cancellation

Showing = Literal["result", "hints", "offer"]
PATIENCE_SECONDS = 0.15  # a quicker verdict needs no “Running…” before it


class ExerciseView(LevelsView):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(RUN_KEYS, "check", N_("Run"), tooltip=N_("run the checks")),
        *MOVE_LINE,
        *CodeView.BINDINGS[:2],
        Binding("f4,ctrl+t", "hint", tooltip=N_("hints, then the solution")),
        Binding("ctrl+e", "replay", N_("Replay"), tooltip=N_("step through the failing call")),
        Binding("ctrl+d", "curves", N_("Train"), tooltip=N_("train with your bug")),
        LEVEL,
        Binding("f6", "console", N_("Console"), tooltip=N_("try things in a Python console")),
        *CodeView.BINDINGS[2:],
    ]

    def __init__(self, session: Session, step: Step, record_key: str) -> None:
        self._showing: Showing = "result"
        self._failure: tuple[str, Verdict] | None = None  # the last code to fail on a call
        self._typed: list[str] = []  # in the console
        self._painter: Painter | None = None
        self._search: Cancellation | None = None
        self._location: Location | None = None  # in the code as it now stands
        super().__init__(session, step, record_key)

    async def begin(self) -> None:
        await super().begin()
        if verdict := self.record.last_verdict(language()):
            self.show(feedback.recalled_panel(verdict.passed, verdict.text), of=verdict.digest)

    def show(self, painter: Painter, showing: Showing = "result", *, of: str | None = None) -> None:
        self._showing, self._painter = showing, painter
        super().show(painter, of=of)

    def key_labels(self) -> dict[str, str]:
        hint = _("Hint")
        if not self.step.hints or (
            self._showing != "result"
            and self.record.hints >= len(needed_hints(self.step, self.editor.text))
        ):
            hint = _("Solution") * self.course.show_solutions
        spare = {"reset": ""} if self._failure else {}  # its room goes to the replay's key
        return super().key_labels() | {"hint": hint} | spare

    def on_text_area_changed(self) -> None:
        self._forget_location()

    def on_unmount(self) -> None:
        self._forget_location()

    def action_check(self) -> None:
        self._forget_location()
        code, session, key = self.editor.text, self.session, self.record.key
        checker, cancellation = session.runtime.checker, session.runtime.replace_check(key)

        def check() -> "Verdict":
            verdict = submit(checker, session.progress, self.step, key, code, cancellation)
            session.save()
            return verdict

        self._await_verdict(check, partial(self._present, code))

    def action_hint(self) -> None:
        """Hints already taken are shown again before another is spent; then comes the solution."""
        needed, taken = needed_hints(self.step, self.editor.text), self.record.hints
        if self._showing == "offer":
            if not self.record.solved:
                self.session.progress.reveal(self.record.key)
            change = self._location.change if self._location else ""
            self.show(feedback.solution_panel(reference(self.step), change))
        elif taken and needed and self._showing != "hints":
            self._show_hints(needed[:taken])
        elif taken < len(needed):
            self.session.progress.take_hint(self.record.key, taken + 1)
            self._show_hints(needed[: taken + 1])
        elif self.course.show_solutions:
            offer = _("Press F4 again to see the solution. Your progress will say that you did.")
            self.show(note(offer, "warning"), "offer")

    def _show_hints(self, numbers: list[int]) -> None:
        hints = {number: self.step.hints[number - 1] for number in numbers}
        pointer = self._location.hint if self._location else ""
        self.show(feedback.hints_panel(hints, len(self.step.hints), pointer), "hints")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("replay", "curves") and not self._failure:
            return False
        if action == "curves" and self._failure:
            example = self._failure[1].example
            if not (example and example.got and load_checks(self.step).learning_curve):
                return False
        return super().check_action(action, parameters)

    async def action_replay(self) -> None:
        from tutor.ui.screens.replay import ReplayPage

        assert self._failure
        await self.app.push_screen(ReplayPage(self.session, self.step, *self._failure))

    async def action_curves(self) -> None:
        from tutor.ui.screens.curves import CurvesPage

        assert self._failure
        await self.app.push_screen(CurvesPage(self.session, self.step, self._failure[0]))

    async def action_console(self) -> None:
        from tutor.ui.screens.console import ConsolePage

        case = self._failure[1].case if self._failure else None
        try:
            page = ConsolePage(self.session, self.step, self.editor.text, case, self._typed)
        except InputError as error:
            self.show(note(str(error), "bad"))
        else:
            await self.app.push_screen(page)

    def _await_verdict(
        self, job: "Callable[[], Verdict]", show: "Callable[[Verdict], None]"
    ) -> None:
        """The job outlives this view, so that turning the page does not cost a pass."""
        running = asyncio.get_running_loop().run_in_executor(None, job)

        async def wait() -> None:
            if not (await asyncio.wait([running], timeout=PATIENCE_SECONDS))[0]:
                self.show(note(_("Running…"), "muted"))
            try:
                show(await asyncio.shield(running))
            except InputError as error:
                self.show(note(str(error), "bad"))

        self.in_background(wait, exclusive=True)

    def _present(self, code: str, verdict: "Verdict") -> None:
        self._failure = (code, verdict) if verdict.example and verdict.case is not None else None
        if verdict.passed and self.course.show_solutions:
            panel = feedback.comparison_panel(verdict, code, reference(self.step))
        else:
            panel = feedback.verdict_panel(verdict, tall=self.screen.has_class("-tall"))
        self.show(panel, of=digest(code))
        if verdict.line and code == self.editor.text:
            self.editor.point_at(verdict.line)
        if verdict.trial and code == self.editor.text:
            self._locate(code, verdict)

    def _locate(self, code: str, verdict: "Verdict") -> None:
        """Add to the verdict if it is still on show. The cursor stays: a key may be on its way."""
        from tutor.sandbox import Cancellation

        session, painter = self.session, self._painter
        self._search = search = Cancellation()
        job = partial(locate, session.runtime.checker, session.progress, self.step, self.record.key)

        async def wait() -> None:
            await self.wait_for_refresh()  # the search would slow the drawing of the verdict
            located = await asyncio.to_thread(job, code, verdict, search)
            if search.cancelled or not located.location:
                return
            self._location = located.location
            if self._painter is painter:
                tall = self.screen.has_class("-tall")
                self.show(feedback.verdict_panel(located, tall=tall), of=digest(code))

        self.in_background(wait)

    def _forget_location(self) -> None:
        if self._search:
            self._search.cancel()
        self._location = None
