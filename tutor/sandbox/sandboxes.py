"""Running code: `Sandbox`, and `Sandboxes` to keep one for each set of libraries."""

import threading
import weakref
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, suppress
from typing import Any, Self, TypeVar

from tutor.sandbox import wire
from tutor.sandbox.cancellation import Cancellation
from tutor.sandbox.limits import BACKGROUND_LIMITS, DEFAULT_LIMITS, STREAM_LIMITS, Limits
from tutor.sandbox.outcomes import Call, Execution, SandboxError, Screening, Stopped
from tutor.sandbox.processes import Child, ParentLost, WarmParent
from tutor.sandbox.protocol import HEAVY, LAYERS
from tutor.sandbox.reports import NeedsLibrary, read_execution, read_screening, read_stream

T = TypeVar("T")
# Enough to add each heavy library in turn, and to replace a dead parent.
_TRIES = len(HEAVY) + 2


class Sandbox:
    """A warm parent that has imported `preload`, and forks a confined child for each attempt.

    Thread-safe. `layers` lets the self-test tell which protection stops what.
    """

    def __init__(self, preload: Sequence[str] = (), *, layers: Sequence[str] = LAYERS) -> None:
        self._preload, self._layers = preload, layers
        self._lock = threading.Lock()
        self._closed = Cancellation()
        # By what they import beyond the preload: nothing, or all that attempts have needed.
        self._parents: dict[frozenset[str], WarmParent] = {}
        weakref.finalize(self, _release, self._parents)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def warm(self) -> None:
        """Start the parent, without waiting. If it cannot start, the first attempt will say so."""
        with self._lock, suppress(OSError):
            if not self._closed.cancelled:
                self._parent(frozenset())

    def release(self, *, keep_preload: bool = False) -> None:
        """Let the parents end once their attempts have. A later attempt starts one again."""
        with self._lock:
            _release(self._parents, frozenset() if keep_preload else None)

    def close(self) -> None:
        """End every process, without waiting. Attempts, now or later, stop as "interrupted"."""
        self._closed.cancel()
        with self._lock:
            for parent in self._parents.values():
                parent.terminate()
            _release(self._parents)

    def run(
        self,
        source: str,
        calls: Sequence[Call],
        *,
        probe: str = "",
        watch_arguments: bool = False,
        limits: Limits = DEFAULT_LIMITS,
        cancellation: Cancellation | None = None,
    ) -> Execution:
        """Load `source`, then make the calls until one fails."""
        rows = [[call.function, list(call.args)] for call in calls]
        job = ["run", [source], probe, rows, watch_arguments]
        return self._execute(job, len(calls), limits, cancellation)

    def screen(
        self,
        sources: Sequence[str],
        calls: Sequence[Call],
        *,
        probe: str = "",
        watch_arguments: bool = False,
        cancellation: Cancellation | None = None,
    ) -> list[Screening]:
        """Like `run` on each source in turn, but in one child and at the lowest priority.

        The first source sets the pace, and one that takes far longer is cut short. The list ends
        early at a source that ends the child. One source may alter a library for the next, so
        these results prove nothing. Raises `SandboxError` if the sandbox fails or is interrupted.
        """
        rows = [[call.function, list(call.args)] for call in calls]
        job = ["screen", [], probe, list(sources), rows, watch_arguments]
        execution = self._execute(job, len(sources), BACKGROUND_LIMITS, cancellation)
        if execution.loading:
            raise SandboxError(execution.loading)
        return [read_screening(outcome, BACKGROUND_LIMITS) for outcome in execution.outcomes]

    def stream(
        self,
        sources: Sequence[str],
        probe: str,
        function: str,
        args: Sequence[Any] = (),
        *,
        limits: Limits = STREAM_LIMITS,
        cancellation: Cancellation | None = None,
        on_output: Callable[[str], None] = lambda text: None,
    ) -> Generator[Any, None, None]:
        """Relay what the probe's generator `function(*modules, *args)` yields.

        Raises `SandboxError` if it fails. Closing this generator kills the child. `on_output` is
        given the end of all that has been printed, whenever that changes.
        """
        job = ["stream", list(sources), probe, function, list(args)]
        return self._attempt(job, lambda child: read_stream(child, on_output), limits, cancellation)

    def _execute(
        self, job: list[Any], calls: int, limits: Limits, cancellation: Cancellation | None
    ) -> Execution:
        try:
            [execution] = self._attempt(
                job, lambda child: [read_execution(child, calls)], limits, cancellation
            )
        except SandboxError as error:
            return Execution(error.outcome, [], "")
        return execution

    def _attempt(
        self,
        job: list[Any],
        read: Callable[[Child], Iterable[T]],
        limits: Limits,
        cancellation: Cancellation | None,
    ) -> Generator[T, None, None]:
        """Give a child the job and yield what `read` makes of its reports.

        Until the first item, start over if the parent dies or lacks a library that the code needs.
        """
        frame, cancellation = wire.frame(job), cancellation or Cancellation()
        needed: frozenset[str] = frozenset()
        begun = False
        for _ in range(_TRIES):
            try:
                with self._lock:
                    if begun or cancellation.cancelled or self._closed.cancelled:
                        raise SandboxError(Stopped("interrupted"))
                    parent = self._parent(needed)
                    child = parent.submit(frame, limits)
                with (
                    closing(child),
                    self._closed.calling(child.kill),
                    cancellation.calling(child.kill),
                ):
                    for item in read(child):
                        begun = True
                        yield item
                return
            except NeedsLibrary as need:
                needed |= {need.module}
                failure = Stopped("crash")
            except (ParentLost, ConnectionError):
                failure = Stopped("unavailable")
                if not (cancellation.cancelled or self._closed.cancelled):
                    name = parent.failed_import()
                    # The parent may also have been loading what other attempts need.
                    if name and any(each.startswith(name) for each in (*self._preload, *needed)):
                        raise SandboxError(Stopped("unavailable", name=name)) from None
            except OSError as error:  # out of descriptors or processes
                raise SandboxError(Stopped("unavailable")) from error
        raise SandboxError(failure)

    def _parent(self, needed: frozenset[str]) -> WarmParent:
        for extras in [extras for extras, parent in self._parents.items() if parent.has_ended]:
            self._parents.pop(extras).release()
        extras = needed.union(*self._parents) if needed else needed
        if extras not in self._parents:
            if extras:
                _release(self._parents, frozenset())
            self._parents[extras] = WarmParent([*self._preload, *sorted(extras)], self._layers)
        return self._parents[extras]


def _release(parents: dict[frozenset[str], WarmParent], kept: frozenset[str] | None = None) -> None:
    for extras in parents.keys() - {kept}:
        parents.pop(extras).release()


class Sandboxes:
    """One `Sandbox` for each preload. Thread-safe."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._sandboxes: dict[frozenset[str], Sandbox] = {}
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def get(self, preload: Sequence[str] = ()) -> Sandbox:
        with self._lock:
            sandbox = self._sandboxes.setdefault(frozenset(preload), Sandbox(preload))
            if self._closed:
                sandbox.close()
            return sandbox

    def keep_only(self, *preloads: Sequence[str]) -> None:
        """Free the memory of the others, once their attempts under way have ended."""
        with self._lock:
            for preload, sandbox in self._sandboxes.items():
                sandbox.release(keep_preload=preload in map(frozenset, preloads))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for sandbox in self._sandboxes.values():
                sandbox.close()
