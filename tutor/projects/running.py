"""From a program to its score. Only the inputs enter the sandbox, and only predictions leave it."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from tutor.checking import Verdict, slips
from tutor.checking.errors import explain_error
from tutor.course import sources
from tutor.course.model import Step
from tutor.course.python import blaming_author, load_project
from tutor.errors import InputError
from tutor.i18n import _, ngettext
from tutor.kit.projects import Holdout, ProjectData
from tutor.projects import symptoms
from tutor.projects.comparing import pack
from tutor.projects.programs import imported_names
from tutor.projects.runs import ProjectRun
from tutor.projects.standalone.probe import as_lists
from tutor.sandbox import (
    STREAM_LIMITS,
    Cancellation,
    Raised,
    SandboxError,
    Sandboxes,
    Stopped,
    explain,
)
from tutor.sandbox.protocol import HEAVY
from tutor.text import inert, shorten

STANDALONE = Path(__file__).with_name("standalone")
MOST_EPOCHS = 1000
_TIMED = """
def _timed(learner, *inputs):
    from time import process_time
    for each in predictions(learner, *inputs):
        yield each, process_time()
"""


def load_data(step: Step) -> ProjectData:
    with blaming_author(step):
        return load_project(step).data()


def probe(step: Step, code: str) -> str:
    """What seeds the libraries and calls this code, in the sandbox and in an export alike."""
    calling = sources.probe(step) or (
        "def predictions(learner, *inputs):\n"
        f"    yield from each_epoch(learner.{load_project(step).functions[0]}(*inputs))\n"
    )
    helpers = (STANDALONE / "probe.py").read_text(encoding="utf-8")
    names = [*imported_names(calling), *imported_names(code)]
    libraries = [name for name in names if name.partition(".")[0] in HEAVY]
    return f"{helpers}\n\n{calling}\n\nseed({libraries})\n"


def run_project(
    step: Step,
    code: str,
    sandboxes: Sandboxes,
    *,
    data: ProjectData | None = None,
    test: bool = False,
    cancellation: Cancellation | None = None,
    on_change: Callable[[ProjectRun], None] = lambda run: None,
) -> ProjectRun:
    """Run code to its end, and record nothing. An `InputError` means that it was not judged."""
    data = data or load_data(step)
    run = ProjectRun(code, time.time(), synthetic=data.synthetic)
    if slip := slips.unreadable(code):
        return replace(run, status="unreadable", problem=slip.text(), line=slip.line or 0)
    attempt = _Attempt(step, data.test if test else data.validation, run, on_change)
    try:
        return attempt.finish(sandboxes, cancellation, data.goals.marks[0])
    except SandboxError as error:
        return _ended_early(attempt.run, error.outcome)


class _Attempt:
    def __init__(
        self, step: Step, holdout: Holdout, run: ProjectRun, on_change: Callable[[ProjectRun], None]
    ) -> None:
        self._step, self._project, self._holdout = step, load_project(step), holdout
        self.run, self._on_change = run, on_change

    def finish(
        self, sandboxes: Sandboxes, cancellation: Cancellation | None, mark: float
    ) -> ProjectRun:
        project, answers = self._project, self._holdout.answers
        stream = sandboxes.get(self._step.libraries()).stream(
            [self.run.code],
            probe(self._step, self.run.code) + _TIMED,
            "_timed",
            self._holdout.inputs,
            limits=replace(STREAM_LIMITS, seconds=project.seconds),
            cancellation=cancellation,
            on_output=lambda text: self._update(printed=inert(text)),
        )
        with closing(stream):
            for predictions, seconds in _timed(stream):
                if refused := self._refusal(predictions):
                    return refused
                with blaming_author(self._step):
                    tallies = project.tally(predictions, answers)
                    score = float(project.score(tallies.sum(axis=0)))
                if not math.isfinite(score):
                    return self._failed(_("These predictions score {score}.", score=score))
                self._update(curve=(*self.run.curve, score), seconds=seconds)
        if not self.run.curve:
            return self._failed(_("Your program ended without yielding any predictions."))
        passed = project.reaches(score, mark)
        run = replace(self.run, status="scored", passed=passed, tallies=pack(tallies))
        with blaming_author(self._step):
            found = symptoms.find(project, run, predictions, answers, mark)
        return replace(run, symptoms=found)

    def _refusal(self, predictions: Any) -> ProjectRun | None:
        holdout, refuse = self._holdout, self._project.refuse
        if len(self.run.curve) == MOST_EPOCHS:
            problem = _("Your program yields more than {n} times: once an epoch is enough.")
            return self._failed(problem.format(n=MOST_EPOCHS))
        if problem := symptoms.misfit(predictions, holdout.shape_of or holdout.answers):
            return self._failed(problem)
        with blaming_author(self._step):
            mistake = refuse and refuse(predictions, holdout.answers)
        return replace(self.run, status="failed", symptoms=(mistake,)) if mistake else None

    def _failed(self, problem: str) -> ProjectRun:
        return replace(self.run, status="failed", problem=problem)

    def _update(self, **changes: Any) -> None:
        self.run = replace(self.run, **changes)
        self._on_change(self.run)


def _timed(stream: Iterator[Any]) -> Iterator[tuple[Any, float]]:
    for item in stream:
        match item:
            case [predictions, float(seconds)] if 0 <= seconds < math.inf:
                yield as_lists(predictions), seconds
            case _:
                raise SandboxError(Stopped("crash"))


def _ended_early(run: ProjectRun, outcome: Raised | Stopped) -> ProjectRun:
    problem = shorten(explain(outcome), 400)
    if isinstance(outcome, Raised):
        problem = f"{explain_error(outcome)}\n{problem}".lstrip()
        verdict = Verdict(False, problem, trace=slips.trace(run.code, outcome.lines))
        return replace(run, status="failed", problem=verdict.text(), line=verdict.line or 0)
    if outcome.reason in ("interrupted", "unavailable"):
        raise InputError(problem)
    if outcome.reason == "time":
        run = replace(run, seconds=outcome.limit or run.seconds)
        if run.curve:
            problem += " " + ngettext(
                "It had time for {n} epoch.", "It had time for {n} epochs.", len(run.curve)
            )
    return replace(run, status="failed", problem=problem)
