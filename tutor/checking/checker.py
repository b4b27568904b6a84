"""From a learner's code to a verdict."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from tutor.checking import slips
from tutor.checking.diagnosis import diagnose, printed
from tutor.checking.exercise import Exercise, Grade, Trial, Undecided
from tutor.checking.verdict import Verdict
from tutor.course.model import Step
from tutor.course.syntax import parse
from tutor.i18n import ngettext
from tutor.sandbox import Cancellation, Sandboxes, Stopped

_UNREADABLE = (Grade.NO_RESULT, -1)  # the merit of code that does not parse


class Checker:
    def __init__(self, sandboxes: Sandboxes, seed: str = "") -> None:
        """Any `seed` gives other random cases than those that learners see."""
        self._sandboxes, self._seed = sandboxes, seed
        self._exercises: dict[Path, Exercise] = {}

    def exercise(self, step: Step) -> Exercise:
        if step.folder not in self._exercises:
            self._exercises[step.folder] = Exercise(step, self._sandboxes, self._seed)
        return self._exercises[step.folder]

    def prepare(self, step: Step) -> None:
        """Do ahead of time all that does not depend on the learner's code."""
        exercise = self.exercise(step)
        _kept = exercise.expected, exercise.mistakes

    def check(self, step: Step, code: str, cancellation: Cancellation | None = None) -> Verdict:
        try:
            return self._check(step, _normalised(code), cancellation)
        except Undecided as failure:
            return Verdict(False, str(failure), judged=False)

    def locate(
        self, step: Step, code: str, verdict: Verdict, cancellation: Cancellation | None = None
    ) -> Verdict:
        """The verdict of `check` on this code, with its line and cause if a search proves them."""
        if verdict.trial is None:
            return verdict
        from tutor.checking.locating import locate  # a right answer never needs it

        with suppress(Undecided):
            return locate(self.exercise(step), _normalised(code), verdict, cancellation)
        return verdict

    def _check(self, step: Step, code: str, cancellation: Cancellation | None) -> Verdict:
        exercise = self.exercise(step)
        attempt = partial(exercise.attempt, cancellation=cancellation)
        if slip := slips.unreadable(code):
            is_syntax = bool(slip.trace) and not slip.unfinished
            return (is_syntax and _repaired(attempt, code, _UNREADABLE)) or slip
        trial = attempt(code)
        if trial.passed:
            count = len(exercise.cases)
            message = ngettext("Right on {n} case.", "Right on all {n} cases.", count)
            return Verdict(True, message, output=printed(trial.execution))
        if not _was_stopped(trial) and (slip := _repaired(attempt, code, trial.merit)):
            return replace(slip, output=printed(trial.execution))
        return diagnose(exercise, code, trial, step.mistakes)


def _normalised(code: str) -> str:
    return re.sub(r"\r\n?", "\n", code.removeprefix("\ufeff"))


def _was_stopped(trial: Trial) -> bool:
    outcomes = [trial.execution.loading, *trial.execution.outcomes]
    return any(isinstance(outcome, Stopped) for outcome in outcomes)


def _repaired(
    attempt: Callable[[str], Trial], code: str, merit: tuple[Grade, int]
) -> Verdict | None:
    for mended, slip in slips.repairs(code):
        try:
            parse(mended)
        except SyntaxError:
            continue
        if merit == _UNREADABLE or attempt(mended).merit > merit:
            return slip
    return None
