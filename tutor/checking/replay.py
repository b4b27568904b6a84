"""A failing call, recorded step by step in the sandbox. See docs/debugging.md."""

import ast
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tutor.checking.exercise import Exercise
from tutor.checking.showing import show_call
from tutor.course.syntax import parse
from tutor.i18n import _
from tutor.sandbox import Call, Cancellation, Limits, Outcome, Returned, Stopped, explain
from tutor.text import inert, shorten

MOST_STEPS = 500
MOST_VARIABLES = 40
LONGEST = 1000
USUAL_LIMITS = Limits()


class Variable(NamedTuple):
    name: str
    text: str
    before: str | None  # its text before this step changed it: empty if new, None if unchanged


@dataclass(frozen=True)
class Moment:
    """One step of a replay. Every text in it is safe to print."""

    event: str  # "line" before one runs, "loop" in a comprehension, "return", "yield" or "raise"
    line: int
    stack: tuple[str, ...]  # the functions under way, outermost first
    depth: int  # comprehensions count too
    variables: tuple[Variable, ...]
    value: str  # what is returned or raised
    printed: str  # since the step before

    @property
    def caption(self) -> str:
        function = self.stack[-1] if self.stack else ""
        if self.event == "line":
            return _("Line {number:d} runs next.", number=self.line)
        if self.event == "loop":
            return _("Line {number:d} is going through its items.", number=self.line)
        if self.event == "raise":
            return _("Line {number:d} raises {kind}.", number=self.line, kind=self.value)
        if self.event == "yield":
            return _("{function} pauses or ends with {value}", function=function, value=self.value)
        return _("{function} returns {value}", function=function, value=self.value)


@dataclass(frozen=True)
class Replay:
    code: str
    call: str
    moments: list[Moment]
    ending: str  # why the record ends, unless the call returned

    def text(self) -> str:
        """Each line as it runs, and under it what it changed and printed."""
        return "\n".join(
            [_("Replay of {call}", call=self.call), *self._rows(), self.ending]
        ).strip()

    def _rows(self) -> Iterator[str]:
        lines = self.code.split("\n")
        stack: tuple[str, ...] = ()
        for moment in self.moments:
            margin = "  " * min(len(moment.stack), 10)
            under = margin + " " * 7
            yield from (f"{under}| {line}" for line in moment.printed.splitlines())
            if moment.stack != stack and moment.stack:
                yield margin + _("in {function}", function=moment.stack[-1])
            stack = moment.stack
            for name, text, before in moment.variables:
                if before is not None:
                    yield f"{under}{name} = {text}"
            if moment.event in ("line", "loop"):
                yield f"{margin}{moment.line:>3}  {inert(lines[moment.line - 1].strip())}"
            else:
                yield under + moment.caption


@cache
def _probe() -> str:
    return Path(__file__).with_name("debugging_probe.py").read_text(encoding="utf-8")


def run_probe(
    exercise: Exercise,
    code: str,
    case: int | None,
    call: Call,
    cancellation: Cancellation | None,
    limits: Limits = USUAL_LIMITS,
) -> Outcome:
    """Call a function of `debugging_probe.py`, giving it the cases up to the failing one."""
    cases = [] if case is None else exercise.cases[: case + 1]
    args = exercise.probe, [(each.function, each.args) for each in cases], *call.args
    execution = exercise.sandbox.run(
        code, [Call(call.function, args)], probe=_probe(), limits=limits, cancellation=cancellation
    )
    return execution.loading or next(iter(execution.outcomes), Stopped("crash"))


def one_line(text: object) -> str:
    return inert(shorten(str(text), LONGEST)).replace("\n", " ").replace("\t", " ")


def statements(code: str) -> dict[int, int]:
    """For each line of a statement that holds no other, the line on which it starts."""
    return {
        line: node.lineno
        for node in ast.walk(parse(code))
        if isinstance(node, ast.stmt) and not hasattr(node, "body") and not hasattr(node, "cases")
        for line in range(node.lineno, (node.end_lineno or 0) + 1)
    }


def record(
    exercise: Exercise, code: str, case: int, cancellation: Cancellation | None = None
) -> Replay:
    call = Call("record", (statements(code), MOST_STEPS))
    outcome = run_probe(exercise, code, case, call, cancellation)
    moments = read_moments(outcome.printed, code.count("\n") + 1)
    if outcome.printed.endswith('\n"cut"\n'):
        ending = _("The run goes on: only its first {n} steps are recorded.", n=len(moments))
    else:
        ending = "" if isinstance(outcome, Returned) else shorten(explain(outcome), 400)
    if not (moments or ending):
        ending = _("This call runs no line of your code.")
    return Replay(code, show_call(exercise.cases[case]), moments, ending)


def read_moments(printed: str, lines: int) -> list[Moment]:
    """The steps in a record, which the learner's code could have written."""
    moments: list[Moment] = []
    known: list[dict[str, tuple[str, Any]]] = []  # the variables of each function under way
    for row in filter(None, printed.split("\n")):
        with suppress(ValueError, TypeError, RecursionError):
            event, line, stack, rows, value, depth, output = json.loads(row)
            if type(line) is type(depth) is int and 0 < line <= lines and len(moments) < MOST_STEPS:
                stack = tuple(map(one_line, stack[:MOST_STEPS])) if type(stack) is list else ()
                now = {one_line(name): (one_line(text), mark) for name, text, mark in rows}
                level = max(len(stack), 1)
                *outer, before = (known + [{}] * level)[:level]
                variables = tuple(
                    Variable(name, text, None if old == (text, mark) else old[0])
                    for name, (text, mark) in list(now.items())[:MOST_VARIABLES]
                    for old in [before.get(name, ("", None))]
                )
                known = outer if event == "return" else [*outer, now]
                output = inert(shorten(str(output), LONGEST))
                moments.append(
                    Moment(one_line(event), line, stack, depth, variables, one_line(value), output)
                )
    return moments
