"""An exercise: the task, the editor, and a panel for verdicts, hints and calls."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING, Literal

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical

from tutor.course.model import Step
from tutor.course.sources import reference, starter
from tutor.drawing import Look
from tutor.errors import InputError
from tutor.i18n import _, language
from tutor.scanning import MAX_CHARACTERS
from tutor.session import Session
from tutor.session.attempts import submit
from tutor.text import digest
from tutor.ui.exercise import feedback
from tutor.ui.exercise.editor import Editor, as_pasted
from tutor.ui.exercise.versions import VersionsPage
from tutor.ui.keys import Key
from tutor.ui.steps.view import RUN_KEYS, StepView
from tutor.ui.widgets.canvas import Canvas, Lines, Painter, hanging
from tutor.ui.widgets.line_edit import LineEdit
from tutor.ui.widgets.painters import note

if TYPE_CHECKING:
    from tutor.checking import Verdict
    from tutor.sandbox import Cancellation

Showing = Literal["nothing", "result", "hints", "offer"]
PATIENCE_SECONDS = 0.15  # a quicker verdict needs no “Running…” before it

WHOLESALE = 20  # characters: an edit that removes as many keeps the text before it


class ExerciseView(StepView):
    def __init__(self, session: Session, step: Step, record_key: str) -> None:
        super().__init__(session, step, record_key)
        self._record = session.progress.record(record_key)
        self._starter = starter(step).rstrip("\n")
        draft = self._record.draft
        self.editor = Editor(draft if draft is not None else self._record.solution or self._starter)
        self._kept = self.editor.text
        self.panel = Canvas(id="feedback")
        self._showing: Showing = "nothing"
        self._judged: str | None = None  # the digest of the code that the panel speaks of
        self._call, self._calling = LineEdit(), False
        self._prompt = Canvas(self._paint_prompt, id="call")

    def compose(self) -> ComposeResult:
        yield self.telling
        yield Vertical(self.editor, self._prompt, self.panel, id="desk")

    async def begin(self) -> None:
        self.screen.set_focus(self.editor)
        self.editor.start()
        self._prompt.display = self.panel.display = False
        if verdict := self._record.last_verdict(language()):
            self._show(feedback.recalled_panel(verdict.passed, verdict.text), of=verdict.digest)
        histories = self.screen.tutor.undo_histories  # type: ignore[attr-defined]
        text, history = histories.get(self.record_key, (None, None))
        if text == self.editor.text:
            self.editor.history = history

    def on_unmount(self) -> None:
        self.app.undo_histories[self.record_key] = self._kept, self.editor.history  # type: ignore[attr-defined]

    def keys(self) -> list[Key]:
        if self._calling:
            return [
                Key("enter", self._evaluate, _("Call"), essential=True),
                Key("escape f6", self._switch_calling, _("Back to the editor"), essential=True),
            ]
        tab = _("Next blank") if self.editor.blanks else ""
        return [
            Key(RUN_KEYS, self._check, _("Run"), essential=True),
            Key("tab", partial(self._edit, self.editor.jump, 1), tab),
            Key("shift+tab", partial(self._edit, self.editor.jump, -1)),
            Key("f4 ctrl+t", self._help, self._help_label()),
            Key("f6", self._switch_calling, _("Call")),
            Key("f7", self._open_versions, _("Versions") if self._other_versions() else ""),
            Key("f8", partial(self._restore, self._starter), _("Reset")),
        ]

    def uses_escape(self) -> bool:
        return self._calling

    def takes_text(self) -> bool:
        return True

    async def typed(self, event: events.Key | events.Paste) -> None:
        if self._calling:
            self._call.take(event)
            self._prompt.repaint()
        elif isinstance(event, events.Paste) and self._is_too_long(event.text):
            refusal = _("Not pasted: an answer holds at most {n:,} characters.", n=MAX_CHARACTERS)
            self._show(note(refusal, "warning"))
        else:
            selected = len(self.editor.selected_text)
            await self.editor.take(event)
            self._keep_draft(selected)

    def _is_too_long(self, pasted: str) -> bool:
        room = MAX_CHARACTERS - len(self._kept) + len(self.editor.selected_text)
        return len(as_pasted(pasted[: 2 * room + 2])) > room

    def _edit(self, change: Callable[[int], None], direction: int) -> None:
        change(direction)
        self._keep_draft()

    def _keep_draft(self, selected: int = 0) -> None:
        old, new = self._kept, self.editor.text
        if new != old:
            if max(selected, _removed(old, new)) >= min(WHOLESALE, len(old)):
                self.session.progress.keep_version(self.record_key, old)
            self._kept = new
            self.session.progress.keep_draft(self.record_key, new)
            self._mark_outdated()

    def _mark_outdated(self) -> None:
        outdated = self._judged not in (None, digest(self._kept))
        self.panel.border_title = _("For an earlier version of your code") if outdated else None
        self.panel.set_class(outdated, "-outdated")

    def _restore(self, code: str) -> None:
        self.editor.rewrite(code)
        self._keep_draft(len(self._kept))
        self._show(note(_("Ctrl+Z brings back what you had."), "muted"))

    def _other_versions(self) -> dict[str, float]:
        known = (self._kept, self._starter)
        return {code: when for code, when in self._record.versions.items() if code not in known}

    async def _open_versions(self) -> None:
        if versions := self._other_versions():
            await self.app.push_screen(VersionsPage(self.session, versions, self._restore))
        else:
            self._show(note(_("There is no earlier version yet."), "muted"))

    def _show(self, painter: Painter, showing: Showing = "result", of: str | None = None) -> None:
        self._showing, self._judged, self.panel.display = showing, of, True
        self._mark_outdated()
        self.panel.show(painter)
        self.call_after_refresh(self.editor.scroll_cursor_visible)
        self.changed()

    def _check(self) -> None:
        code, session = self.editor.text, self.session
        checker, key = session.engines.checker, self.record_key
        cancellation = session.engines.replace_check(key)

        def check() -> "Verdict":
            verdict = submit(checker, session.progress, self.step, key, code, cancellation)
            session.save()
            return verdict

        self._await_verdict(check, partial(self._present, code))

    def _evaluate(self) -> None:
        if expression := self._call.text.strip():
            checker, code = self.session.engines.checker, self.editor.text
            cancellation: Cancellation = self.session.engines.replace_check(self.record_key)
            self._await_verdict(
                partial(checker.evaluate, self.step, code, expression, cancellation),
                lambda result: self._show(feedback.call_panel(result), of=digest(code)),
            )

    def _await_verdict(
        self, job: "Callable[[], Verdict]", show: "Callable[[Verdict], None]"
    ) -> None:
        running = asyncio.get_running_loop().run_in_executor(None, job)

        async def wait() -> None:
            if not (await asyncio.wait([running], timeout=PATIENCE_SECONDS))[0]:
                self._show(note(_("Running…"), "muted"))
            try:
                show(await asyncio.shield(running))
            except InputError as error:
                self._show(note(str(error), "bad"))

        self.in_background(wait, exclusive=True)

    def _present(self, code: str, verdict: "Verdict") -> None:
        if verdict.passed and self.course.show_solutions:
            panel = feedback.comparison_panel(verdict, code, reference(self.step))
        else:
            panel = feedback.verdict_panel(verdict, tall=self.screen.has_class("-tall"))
        self._show(panel, of=digest(code))
        if verdict.line and code == self.editor.text:
            self.editor.point_at(verdict.line)

    def _help_label(self) -> str:
        hints_left = self._record.hints < len(self.step.hints)
        if hints_left or self._showing not in ("hints", "offer"):
            return _("Hint")
        return _("Solution") if self.course.show_solutions else ""

    def _help(self) -> None:
        """Hints already taken are shown again before another is spent; then comes the solution."""
        hints, taken = self.step.hints, self._record.hints
        if self._showing == "offer":
            if not self._record.solved:
                self.session.progress.reveal(self.record_key)
            self._show(feedback.solution_panel(reference(self.step)))
        elif taken and self._showing != "hints":
            self._show(feedback.hints_panel(hints[:taken], len(hints)), "hints")
        elif taken < len(hints):
            self.session.progress.take_hint(self.record_key, taken + 1)
            self._show(feedback.hints_panel(hints[: taken + 1], len(hints)), "hints")
        elif self.course.show_solutions:
            offer = _("Press F4 again to see the solution. Your progress will say that you did.")
            self._show(note(offer, "warning"), "offer")

    def _switch_calling(self) -> None:
        self._calling = self._prompt.display = not self._calling
        self.editor.show_cursor = not self._calling
        if self._calling:
            self._show(note(_("Type a call to your function, with any values you like."), "muted"))

    def _paint_prompt(self, width: int, height: int, look: Look) -> Lines:
        return hanging(Text(">>> ", look.palette["accent"]), self._call.lines(width - 4, 2))


def _removed(old: str, new: str) -> int:
    """How many characters of `old` one edit took away."""
    start = _agreeing(old, new)
    return len(old) - start - _agreeing(old[start:][::-1], new[start:][::-1])


def _agreeing(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))
