"""Hands work in from a thread of its own, so that a hung class folder delays nothing."""

import threading
import time
from collections.abc import Callable

from tutor.classroom.membership import hand_in
from tutor.errors import InputError
from tutor.i18n import _
from tutor.progress.ledger import Ledger

PAUSE_SECONDS = 0.4  # between two hand-ins, while the learner types
RETRY_SECONDS = 15.0  # also how soon a change to the assignment arrives
HUNG_SECONDS = 5.0


def not_handed_in(cause: object = None) -> str:
    cause = cause or _("The class folder does not answer.")
    return _("Not handed in yet. {cause}", cause=cause)


class Courier:
    def __init__(self, ledger: Ledger, on_result: Callable[[str], None]) -> None:
        """`on_result` hears what went wrong with each hand-in, or ""."""
        self._ledger, self._on_result = ledger, on_result
        self._wanted, self._ending = threading.Event(), threading.Event()
        self._busy_since: float | None = None
        self._thread = threading.Thread(target=self._run, name="hand-in", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._wanted.set()

    def finish(self, seconds: float) -> bool:
        """Give a last hand-in this long, or no time at all if the folder already hangs."""
        self._ending.set()
        self.wake()
        now = time.monotonic()
        self._thread.join(max(0, (self._busy_since or now) + seconds - now))
        return not self._thread.is_alive()

    def _run(self) -> None:
        while True:
            self._wanted.clear()
            is_last = self._ending.is_set()
            self._on_result(self._try())
            if is_last:
                return
            self._ending.wait(PAUSE_SECONDS)
            self._wanted.wait(RETRY_SECONDS)

    def _try(self) -> str:
        alarm = threading.Timer(HUNG_SECONDS, lambda: self._on_result(not_handed_in()))
        alarm.start()
        self._busy_since = time.monotonic()
        try:
            hand_in(self._ledger)
        except InputError as error:
            return not_handed_in(error)
        finally:
            alarm.cancel()
            self._busy_since = None
        return ""
