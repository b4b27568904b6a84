"""Makes outcomes of what one child sends, none of which is trusted."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Self, cast, get_args

from tutor.sandbox import wire
from tutor.sandbox.link import CHUNK, Link, ParentLost
from tutor.sandbox.outcomes import (
    Execution,
    Outcome,
    Raised,
    Reason,
    Returned,
    SandboxError,
    Stopped,
)
from tutor.sandbox.protocol import HEAVY, MAX_LINES, MAX_TEXT, OUTPUT_MARK

# A child cannot pass its own failure off as the sandbox's.
_CHILD_REASONS = frozenset(get_args(Reason)) - {"interrupted", "unavailable"}


class NeedsLibrary(Exception):
    """The code imports a heavy library that its parent has not loaded."""

    def __init__(self, module: str) -> None:
        self.module = module


class Attempt:
    """One child process. Leaving the `with` block kills it."""

    def __init__(self, link: Link, *, stream: bool) -> None:
        self._link = link
        self._limits = link.limits
        self._stream = stream
        self._room = link.limits.result
        self._reports = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._link.close()

    def execution(self, calls: int) -> Execution:
        reports: list[Outcome] = []
        while len(reports) <= calls and (report := self._next_report()):
            reports.append(report)
            if not isinstance(report, Returned):
                break
        shares, flooded = self._printed()
        if flooded:
            reports[min(len(shares), len(reports)) - 1 :] = [self._stopped("output")]
        for index, share in enumerate(shares[: len(reports)]):
            if share:
                reports[index] = replace(reports[index], printed=share)
        loading, *outcomes = reports
        failure = None if isinstance(loading, Returned) else loading
        return Execution(failure, outcomes, "".join(shares))

    def items(self) -> Iterator[Any]:
        while report := self._next_report():
            if not isinstance(report, Returned):
                raise SandboxError(report)
            # The first report says only that the sources have loaded.
            if self._reports > 1:
                yield report.value

    def _next_report(self) -> Outcome | None:
        """None is the end of a stream."""
        if self._link.killed:
            raise ParentLost
        try:
            while (message := wire.take(self._link.received, self._room)) is None:
                if ending := "output" if self._floods() else self._link.ending:
                    return self._stopped(ending)
                self._link.wait()
            self._reports += 1
            if not self._stream:
                self._room -= len(message)
            return self._parse(wire.decode(message, arrays=self._stream))
        except wire.WireError as error:
            return self._stopped("result" if isinstance(error, wire.TooLarge) else "crash")

    def _parse(self, report: Any) -> Outcome | None:
        match report:
            case ["returned", value, *changed] if all(type(at) is int for at in changed):
                return Returned(value, changed=tuple(changed))
            case ["raised", str(kind), str(message), list(lines)]:
                lines = [line for line in lines if type(line) is int and 0 < line < 1 << 31]
                return Raised(kind[:MAX_TEXT], message[:MAX_TEXT], tuple(lines[-MAX_LINES:]))
            case ["stopped", str(reason), str(name)] if reason in _CHILD_REASONS:
                return self._stopped(cast(Reason, reason), name[:MAX_TEXT])
            case ["needs", str(library)] if library in HEAVY:
                raise NeedsLibrary(HEAVY[library])
            case ["end"] if self._stream:
                return None
        return self._stopped("crash")

    def _stopped(self, reason: Reason, name: str = "") -> Stopped:
        return Stopped(reason, limit=self._limits.behind(reason), name=name)

    def _floods(self) -> bool:
        # The child runs ahead, by marks whose reports have not been read yet.
        marks = len(OUTPUT_MARK) * self._reports + CHUNK
        return len(self._link.printed) > self._limits.output + marks

    def _printed(self) -> tuple[list[str], bool]:
        """What was printed before each report, and whether the last of these passed the limit."""
        while not self._floods() and self._link.read_output():
            pass
        room = self._limits.output
        shares = []
        for share in self._link.printed.split(OUTPUT_MARK, self._reports + 1):
            shares.append(share[:room].decode(errors="replace"))
            if (room := room - len(share)) < 0:
                break
        return shares, room < 0
