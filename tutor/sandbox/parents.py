"""The warm parents of one sandbox: its own, and one for the libraries that attempts turn to."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tutor.sandbox.warm import WarmParent


class Parents:
    """Thread-safe. A parent is stopped under an attempt only by `close`."""

    def __init__(self, preload: Sequence[str], layers: Sequence[str]) -> None:
        self._preload = preload
        self._layers = layers
        self._lock = threading.RLock()
        self._by_extras: dict[frozenset[str], WarmParent] = {}
        self._extras: frozenset[str] = frozenset()
        self._busy = 0
        self._retired = False

    def get(self, needed: str | None = None) -> WarmParent:
        """The sandbox's own parent, or one that has also loaded all the modules needed so far."""
        with self._lock:
            if needed:
                self._extras |= {needed}
            extras = self._extras if needed else frozenset()
            parent = WarmParent([*self._preload, *sorted(extras)], self._layers)
            return self._by_extras.setdefault(extras, parent)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        with self._lock:
            self._busy += 1
        try:
            yield
        finally:
            with self._lock:
                self._busy -= 1
                if not self._busy:
                    self._keep(() if self._retired else (frozenset(), self._extras))

    def shrink(self) -> None:
        with self.in_use(), self._lock:
            self._extras = frozenset()

    def retire(self) -> None:
        with self.in_use():
            self._retired = True

    def close(self) -> None:
        with self._lock:
            self._retired = True
            self._keep(())

    def _keep(self, kept: Sequence[frozenset[str]]) -> None:
        for extras in self._by_extras.keys() - kept:
            self._by_extras.pop(extras).stop()
