"""Makes outcomes of what a child sends, none of which is trusted."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, cast, get_args

from tutor.sandbox import wire
from tutor.sandbox.limits import Limits
from tutor.sandbox.outcomes import (
    Execution,
    Failure,
    Operand,
    Outcome,
    Raised,
    Reason,
    Returned,
    SandboxError,
    Screening,
    Stopped,
)
from tutor.sandbox.processes import CHUNK, Child, ParentLost
from tutor.sandbox.protocol import HEAVY, MAX_LINES, MAX_OPERANDS, MAX_TEXT, OUTPUT_MARK

# A child cannot pass its own failure off as the sandbox's.
_CHILD_REASONS = frozenset(get_args(Reason)) - {"interrupted", "unavailable"}


class NeedsLibrary(Exception):
    """The code imports a heavy library that its parent has not loaded."""

    def __init__(self, module: str) -> None:
        self.module = module


def read_execution(child: Child, calls: int) -> Execution:
    outcomes = list(islice(_outcomes(child, stream=False), 1 + calls))
    while not _floods(child, len(outcomes)) and child.read_output():
        pass
    output, room = "", child.limits.output
    # There can be more shares than outcomes: a child also marks the end of its job.
    for at, share in enumerate(child.printed.split(OUTPUT_MARK, len(outcomes) + 1)):
        output += (text := share[:room].decode(errors="replace"))
        if (room := room - len(share)) < 0:
            stopped = replace(child.limits.stopped("output"), printed=text)
            outcomes[min(at, len(outcomes) - 1) :] = [stopped]
            break
        if text and at < len(outcomes):
            outcomes[at] = replace(outcomes[at], printed=text)
    loading = outcomes.pop(0)
    return Execution(None if isinstance(loading, Returned) else loading, outcomes, output)


def read_stream(child: Child, on_output: Callable[[str], None]) -> Iterator[Any]:
    def relay() -> None:
        end = child.printed[-2 * MAX_TEXT :].replace(OUTPUT_MARK, b"").decode(errors="replace")
        on_output(end[-MAX_TEXT:])

    child.on_output = relay
    for at, outcome in enumerate(_outcomes(child, stream=True)):
        child.read_output()  # a report can overtake what was printed before it
        if not isinstance(outcome, Returned):
            raise SandboxError(outcome)
        if at:  # the first says only that the sources have loaded
            yield outcome.value


def _outcomes(child: Child, *, stream: bool) -> Iterator[Outcome]:
    """One for loading the sources, then one for each call or item, up to the first failure."""
    limits, room, reports = child.limits, child.limits.result, 0
    try:
        while not child.killed:
            if (message := wire.take(child.received, room)) is None:
                if ending := "output" if _floods(child, reports) else child.ending:
                    yield limits.stopped(ending)
                    return
                child.wait()
            elif outcome := _parse(wire.decode(message, arrays=stream), limits, stream=stream):
                yield outcome
                if not isinstance(outcome, Returned):
                    return
                reports += 1
                room -= 0 if stream else len(message)
            else:
                return
        raise ParentLost
    except wire.WireError as error:
        yield limits.stopped("result" if isinstance(error, wire.TooLarge) else "crash")


def _parse(report: Any, limits: Limits, *, stream: bool) -> Outcome | None:
    """None is the end of a stream."""
    match report:
        case ["returned", value, *changed] if all(type(at) is int for at in changed):
            return Returned(value, changed=tuple(changed))
        case ["raised", str(kind), str(message), list(lines), failure]:
            lines = [line for line in lines if type(line) is int and 0 < line < 1 << 31]
            last = tuple(lines[-MAX_LINES:])
            return Raised(kind[:MAX_TEXT], message[:MAX_TEXT], last, failure=_failure(failure))
        case ["stopped", str(reason), str(name)] if reason in _CHILD_REASONS:
            return limits.stopped(cast(Reason, reason), name[:MAX_TEXT])
        case ["needs", str(library)] if library in HEAVY:
            raise NeedsLibrary(HEAVY[library])
        case ["end"] if stream:
            return None
    return Stopped("crash")


def _failure(report: Any) -> Failure | None:
    match report:
        case [str(node), list(operands), str(near_name)]:
            return Failure(node, tuple(map(_operand, operands[:MAX_OPERANDS])), near_name)
    return None


def _operand(report: Any) -> Operand:
    match report:
        case [str(code), str(kind), str(value), list(sizes)] if _are_counts(sizes):
            return Operand(code, kind, value, tuple(sizes[: wire.MAX_DEPTH]))
    return Operand("", "", "", ())


def _are_counts(values: list[Any]) -> bool:
    return all(type(value) is int and 0 <= value < 1 << 63 for value in values)


def read_screening(outcome: Outcome, limits: Limits) -> Screening:
    match outcome:
        case Returned([float(seconds), list(reports)]) if seconds >= 0:
            results = (_parse(report, limits, stream=False) for report in reports)
            return Screening([each for each in results if isinstance(each, Returned)], seconds)
    return Screening([], limits.seconds if outcome == Stopped("time") else 0.0)


def _floods(child: Child, reports: int) -> bool:
    # The child runs ahead, by marks whose reports have not been read yet.
    return len(child.printed) > child.limits.output + len(OUTPUT_MARK) * reports + CHUNK
