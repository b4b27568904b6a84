"""An exercise made ready to check: its cases, and what right and wrong code give on them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from enum import IntEnum
from functools import cached_property
from random import Random
from typing import Any

from tutor.checking import comparison, slips
from tutor.checking.answers import read_answers
from tutor.checking.showing import show_call
from tutor.course import sources
from tutor.course.model import AuthorError, Step
from tutor.course.python import blaming_author, load_checks
from tutor.course.sections import read_text
from tutor.errors import InputError
from tutor.i18n import _
from tutor.kit.drawables import Point
from tutor.kit.exercises import Case
from tutor.sandbox import (
    Call,
    Cancellation,
    Execution,
    Limits,
    Outcome,
    Returned,
    Sandbox,
    SandboxError,
    Sandboxes,
    Stopped,
    explain,
    wire,
)

USUAL_LIMITS = Limits()
STRETCHES = 30  # straight pieces in a plotted curve


class Undecided(InputError):
    """The sandbox failed, which says nothing about the code."""


class Grade(IntEnum):
    NO_RESULT = 0
    WRONG_SHAPE = 1
    WRONG_VALUE = 2
    CHANGED_ARGUMENT = 3
    RIGHT = 4


@dataclass(frozen=True)
class Trial:
    """One program's run. There is a grade for each outcome, and they end at the first error."""

    execution: Execution
    grades: list[Grade]
    plotted: list[Outcome]  # on the graphs' cases, one graph after the other

    @property
    def worst(self) -> Grade:
        return min(self.grades, default=Grade.NO_RESULT)

    @property
    def passed(self) -> bool:
        return self.worst is Grade.RIGHT

    @property
    def merit(self) -> tuple[Grade, int]:
        return self.worst, sum(self.grades)


def _is_plain(case: object) -> bool:
    with suppress(TypeError, wire.WireError):
        return isinstance(case, Case) and bool(wire.frame(case.args))
    return False


class Exercise:
    """Nothing kept here depends on the language."""

    def __init__(self, step: Step, sandboxes: Sandboxes, seed: str = "") -> None:
        self._step, self._sandboxes = step, sandboxes
        self.checks = load_checks(step)
        self.reference = sources.reference(step)
        self._solution = step.folder / "solution.py"
        self.probe = sources.probe(step)
        with blaming_author(step):
            self.cases = list(self.checks.cases(Random(step.id + seed)))
        if not self.cases or not all(map(_is_plain, self.cases)):
            problem = _("Give one case or more, each a call() on plain data.")
            raise AuthorError(step.folder / "cases.py", 1, problem)

    @property
    def sandbox(self) -> Sandbox:
        return self._sandboxes.get(self.checks.needs)

    def _run(
        self,
        code: str,
        cases: Sequence[Case],
        limits: Limits = USUAL_LIMITS,
        cancellation: Cancellation | None = None,
    ) -> Execution:
        calls = [Call(case.function, case.args) for case in cases]
        execution = self.sandbox.run(
            code,
            calls,
            probe=self.probe,
            limits=limits,
            watch_arguments=self.checks.keeps_arguments,
            cancellation=cancellation,
        )
        for last in [execution.loading, *execution.outcomes[-1:]]:
            if isinstance(last, Stopped) and last.reason in ("interrupted", "unavailable"):
                raise Undecided(explain(last))
        return execution

    def attempt(
        self, code: str, limits: Limits = USUAL_LIMITS, cancellation: Cancellation | None = None
    ) -> Trial:
        expected = self.expected
        # The graphs' points ride along: that costs less than a second run after a failure.
        points = [case for _variable, cases, _curve in self.curves for case in cases]
        whole = self._run(code, self.cases + points, limits, cancellation)
        judged, plotted = whole.outcomes[: len(expected)], whole.outcomes[len(expected) :]
        output = whole.output.removesuffix("".join(outcome.printed for outcome in plotted))
        execution = Execution(whole.loading, judged, output)
        grades = list(map(self._grade, self.cases, execution.outcomes, expected))
        if len(grades) < len(self.cases) and grades[-1:] != [Grade.NO_RESULT]:
            grades = []
        return Trial(execution, grades, plotted)

    def screen(
        self, codes: Sequence[str], places: Sequence[int], cancellation: Cancellation | None = None
    ) -> list[tuple[list[Grade], float]]:
        """Quick grades on some of the cases, with the seconds that each program took.

        They prove nothing, and may end early: see `Sandbox.screen`.
        """
        cases, expected = [self.cases[at] for at in places], [self.expected[at] for at in places]
        try:
            screenings = self.sandbox.screen(
                codes,
                [Call(case.function, case.args) for case in cases],
                probe=self.probe,
                watch_arguments=self.checks.keeps_arguments,
                cancellation=cancellation,
            )
        except SandboxError as error:
            raise Undecided(explain(error.outcome)) from error
        return [(list(map(self._grade, cases, s.results, expected)), s.seconds) for s in screenings]

    @cached_property
    def expected(self) -> list[Any]:
        return self._solve(self.cases)

    @cached_property
    def curves(self) -> list[tuple[str, list[Case], list[Point]]]:
        """For each graph: its variable, its cases and the expected points."""
        curves = []
        for graph in self.checks.graphs:
            xs = [
                graph.low + (graph.high - graph.low) * at / STRETCHES for at in range(STRETCHES + 1)
            ]
            with blaming_author(self._step):
                cases = [graph.case(x) for x in xs]
                ys = map(float, self._solve(cases))
                curves.append((graph.variable, cases, list(zip(xs, ys, strict=True))))
        return curves

    def _solve(self, cases: Sequence[Case]) -> list[Any]:
        execution = self._run(self.reference, cases)
        values = []
        outcomes = [execution.loading] if execution.loading else execution.outcomes
        for case, outcome in zip(cases, outcomes, strict=False):
            if not isinstance(outcome, Returned):
                cause = explain(outcome)
                problem = _(
                    "The solution fails on {call}. {cause}", call=show_call(case), cause=cause
                )
                raise AuthorError(self._solution, self._line_of(outcome), problem)
            values.append(outcome.value)
        return values

    def _line_of(self, failure: Outcome) -> int:
        """Where the reference's failing line is in the file that it was derived from."""
        failing = slips.trace(self.reference, getattr(failure, "lines", ()))
        written = read_text(self._solution).replace("blank(", "").split("\n")
        close = get_close_matches(failing[-1][1], written, n=1) if failing else []
        return written.index(close[0]) + 1 if close else 1

    @cached_property
    def mistakes(self) -> list[tuple[str, Trial]]:
        answers = read_answers(self._step)
        return [(each.mistake, self.attempt(each.code)) for each in answers if each.mistake]

    def _grade(self, case: Case, outcome: Outcome, expected: Any) -> Grade:
        if not isinstance(outcome, Returned):
            return Grade.NO_RESULT
        right = Grade.CHANGED_ARGUMENT if outcome.changed else Grade.RIGHT
        if comparison.same(outcome.value, expected, self.checks.tolerance):
            return right
        if not comparison.same_shape(outcome.value, expected):
            return Grade.WRONG_SHAPE
        if self.checks.accepts and not comparison.has_nan(outcome.value):
            with suppress(Exception):  # a value that breaks the author's rule does not meet it
                if self.checks.accepts(case, outcome.value, expected):
                    return right
        return Grade.WRONG_VALUE
