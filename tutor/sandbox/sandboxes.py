"""Running code: `Sandbox`, and `Sandboxes` to keep one for each set of libraries."""

import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Self

from tutor.sandbox import wire
from tutor.sandbox.attempt import Attempt, NeedsLibrary
from tutor.sandbox.cancellation import Cancellation
from tutor.sandbox.limits import STREAM_LIMITS, Limits
from tutor.sandbox.link import Link, ParentLost
from tutor.sandbox.outcomes import Call, Execution, SandboxError, Stopped
from tutor.sandbox.parents import Parents
from tutor.sandbox.protocol import HEAVY, LAYERS
from tutor.sandbox.spare import Spare
from tutor.sandbox.warm import WarmParent

_DEFAULT_LIMITS = Limits()
# Enough to add each heavy library in turn, and to replace a dead parent.
_TRIES = len(HEAVY) + 2


class Sandbox:
    """A warm parent that has imported `preload`, and forks a confined child for each attempt.

    Thread-safe. `layers` lets the self-test tell which protection stops what.
    """

    def __init__(self, preload: Sequence[str] = (), *, layers: Sequence[str] = LAYERS) -> None:
        self._parents = Parents(tuple(preload), layers)
        self._spare = Spare()
        self._closing = Cancellation()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def warm(self) -> None:
        """Start the parent, without waiting for it."""
        # If it cannot start, the first attempt will say so.
        with self._parents.in_use(), suppress(OSError):
            if not self._closing.cancelled:
                self._parents.get().start()

    def close(self) -> None:
        """End every process without waiting. Attempts, now or later, stop as "interrupted"."""
        self._closing.cancel()
        self._parents.close()
        self._spare.discard()

    def retire(self) -> None:
        """End every process once the attempts under way have ended."""
        self._parents.retire()
        self._spare.discard()

    def shrink(self) -> None:
        """Let go of the libraries that attempts have imported beyond the preload."""
        self._parents.shrink()

    def run(
        self,
        source: str,
        calls: Sequence[Call],
        *,
        probe: str = "",
        watch_arguments: bool = False,
        limits: Limits = _DEFAULT_LIMITS,
        cancellation: Cancellation | None = None,
    ) -> Execution:
        """Load `source`, then make the calls until one fails."""
        rows = [[call.function, list(call.args)] for call in calls]
        return self._execute(
            wire.frame(["run", [source], probe, [rows, watch_arguments]]),
            len(calls),
            limits,
            cancellation,
        )

    def evaluate(
        self,
        source: str,
        expression: str,
        *,
        limits: Limits = _DEFAULT_LIMITS,
        cancellation: Cancellation | None = None,
    ) -> Execution:
        """Load `source`, then give the `repr` of an expression that may use its names."""
        return self._execute(
            wire.frame(["evaluate", [source], "", expression]), 1, limits, cancellation
        )

    def stream(
        self,
        sources: Sequence[str],
        probe: str,
        function: str,
        args: Sequence[Any] = (),
        *,
        limits: Limits = STREAM_LIMITS,
        cancellation: Cancellation | None = None,
    ) -> Generator[Any, None, None]:
        """Relay what the probe's generator `function(*modules, *args)` yields.

        Raises `SandboxError` if it fails. Closing this generator kills the child.
        """
        job = wire.frame(["stream", list(sources), probe, [function, list(args)]])
        begun = False
        cancellation = cancellation or Cancellation()
        with self._parents.in_use():
            search = _Search(self._parents, self._closing, cancellation)
            for parent in search:
                with (
                    search.retrying(),
                    self._attempt(parent, job, limits, cancellation, stream=True) as attempt,
                ):
                    for value in attempt.items():
                        begun = True
                        yield value
                    return
                if begun:
                    raise SandboxError(Stopped("interrupted"))
            raise SandboxError(search.failure)

    def _execute(
        self, job: bytes, calls: int, limits: Limits, cancellation: Cancellation | None
    ) -> Execution:
        cancellation = cancellation or Cancellation()
        with self._parents.in_use():
            search = _Search(self._parents, self._closing, cancellation)
            for parent in search:
                with (
                    search.retrying(),
                    self._attempt(parent, job, limits, cancellation, stream=False) as attempt,
                ):
                    return attempt.execution(calls)
            return Execution(search.failure, [], "")

    @contextmanager
    def _attempt(
        self,
        parent: WarmParent,
        job: bytes,
        limits: Limits,
        cancellation: Cancellation,
        *,
        stream: bool,
    ) -> Iterator[Attempt]:
        link = self._spare.take(parent, limits) or Link(parent, limits)
        link.start(job)
        if limits == _DEFAULT_LIMITS:
            self._spare.renew(parent, limits)
        with (
            Attempt(link, stream=stream) as attempt,
            self._closing.calling(link.kill),
            cancellation.calling(link.kill),
        ):
            yield attempt


class _Search:
    """The parents to try in turn, until one is alive and has the libraries that the code needs."""

    def __init__(self, parents: Parents, *cancellations: Cancellation) -> None:
        self._cancellations = cancellations
        self._parents = parents
        self._needed: str | None = None
        self.failure = Stopped("unavailable")

    def __iter__(self) -> Iterator[WarmParent]:
        for _ in range(_TRIES):
            if any(each.cancelled for each in self._cancellations):
                self.failure = Stopped("interrupted")
                return
            yield self._parents.get(self._needed)

    @contextmanager
    def retrying(self) -> Iterator[None]:
        try:
            yield
        except NeedsLibrary as need:
            self._needed = need.module
            self.failure = Stopped("crash")
        except ParentLost:
            self.failure = Stopped("unavailable")


class Sandboxes:
    """One `Sandbox` for each preload. Thread-safe."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._sandboxes: dict[frozenset[str], Sandbox] = {}
        self._retired: list[Sandbox] = []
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
        kept = set(map(frozenset, preloads))
        with self._lock:
            others = [self._sandboxes.pop(preload) for preload in self._sandboxes.keys() - kept]
            self._retired += others
            remaining = list(self._sandboxes.values())
        for sandbox in others:
            sandbox.retire()
        for sandbox in remaining:
            sandbox.shrink()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for sandbox in (*self._sandboxes.values(), *self._retired):
                sandbox.close()
