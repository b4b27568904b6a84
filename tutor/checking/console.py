"""Python statements run beside the learner's code. See docs/debugging.md."""

import ast
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tutor.checking import comparison, slips
from tutor.checking.exercise import Exercise
from tutor.checking.replay import MOST_VARIABLES, one_line, run_probe
from tutor.checking.showing import show_call, show_value
from tutor.checking.verdict import Verdict
from tutor.course.model import AuthorError, Step
from tutor.course.syntax import parse_expression
from tutor.i18n import _
from tutor.kit.exercises import Case
from tutor.sandbox import Call, Cancellation, Limits, Raised, Returned, Stopped, explain
from tutor.text import inert, shorten

LONGEST_OUTPUT = 4000
MOST_SECONDS = 30  # for running the earlier entries again


@dataclass(frozen=True)
class Reply:
    """Safe to print."""

    output: str = ""
    error: str = ""


class Console:
    """No process waits between entries: each one runs after the earlier ones, in a new child."""

    def __init__(self, exercise: Exercise, code: str, case: int | None = None) -> None:
        """`case` is the failing one, whose arguments become variables."""
        self._exercise, self._code, self._case = exercise, code, case
        self._entries: list[Any] = []
        self._seconds = 0.0
        failing = [] if case is None else [exercise.cases[case]]
        # An author's `shown` text may not be Python, so the very text stands for its case.
        self._cases = {
            _squeezed(show_call(each)): (each.function, each.args)
            for each in exercise.cases + failing
            if not _is_literal(each)
        }

    def arguments(self, cancellation: Cancellation | None = None) -> dict[str, str]:
        """The variables that it starts with, and a short text of each."""
        outcome = run_probe(self._exercise, self._code, self._case, Call("arguments"), cancellation)
        with suppress(TypeError, ValueError):
            if isinstance(outcome, Returned):
                return {one_line(k): one_line(v) for k, v in list(outcome.value)[:MOST_VARIABLES]}
        return {}

    def enter(self, text: str, cancellation: Cancellation | None = None) -> Reply:
        # A blank matters only if the entry reaches it.
        if (slip := slips.unreadable(self._code)) and not slip.unfinished:
            return Reply(error=slip.text())
        entries, start = [*self._entries, self._entry(text)], time.monotonic()
        limits = Limits(seconds=Limits().seconds + self._seconds)
        call = Call("enter", (entries,))
        outcome = run_probe(self._exercise, self._code, self._case, call, cancellation, limits)
        output = inert(shorten(outcome.printed, LONGEST_OUTPUT)).rstrip("\n")
        if isinstance(outcome, Stopped):  # it is forgotten, or it would stop every later entry
            return Reply(output, explain(Stopped(outcome.reason, name=outcome.name)))
        self._entries, self._seconds = entries, min(time.monotonic() - start, MOST_SECONDS)
        if isinstance(outcome, Returned):
            return Reply(output)
        error = self._error(outcome)
        return Reply(
            output, (slip if slip and slip.line and slip.line == error.line else error).text()
        )

    def values(self, expressions: Sequence[str]) -> list[Any] | Raised | Stopped:
        """What each would give if typed in turn, as plain data."""
        call = Call("values", (list(map(self._entry, expressions)),))
        outcome = run_probe(self._exercise, self._code, self._case, call, None)
        return list(outcome.value) if isinstance(outcome, Returned) else outcome

    def _entry(self, text: str) -> Any:
        return self._cases.get(_squeezed(text), text.strip())

    def _error(self, error: Raised) -> Verdict:
        message = inert(shorten(f"{error.kind}: {error.message}".removesuffix(": "), 400))
        return Verdict(False, message, trace=slips.trace(self._code, error.lines))


def _squeezed(text: str) -> str:
    return " ".join(text.split())


def _is_literal(case: Case) -> bool:
    """Whether the call is shown as Python that spells out its arguments."""
    with suppress(ValueError, SyntaxError):
        shown = ast.literal_eval(parse_expression(show_value(case.args)))
        return not case.shown and bool(shown == case.args)
    return False


def verify_console(step: Step, exercise: Exercise) -> Iterator[AuthorError]:
    """Each call that a verdict can show must give the case's result when typed."""
    path, checks = step.folder / "cases.py", exercise.checks
    calls = list(map(show_call, exercise.cases))
    values = Console(exercise, exercise.reference).values(calls)
    if not isinstance(values, list):
        yield AuthorError(path, 1, _("A call fails in the console. {cause}", cause=explain(values)))
        return
    for case, call, got, right in zip(
        exercise.cases, calls, values, exercise.expected, strict=True
    ):
        if comparison.alike(got, right, checks.tolerance):
            continue
        if not (
            checks.accepts
            and comparison.same_shape(got, right)
            and checks.accepts(case, got, right)
        ):
            problem = _(
                "In the console, {call} does not give its case's result. "
                "Show each case as a call of its own.",
                call=shorten(call, 200),
            )
            yield AuthorError(path, 1, problem)
            return
