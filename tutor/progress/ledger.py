"""Progress as a set of dated entries. Two ledgers merge the same way in any order."""

import json
import threading
import time
from collections.abc import Iterable
from typing import Any, NamedTuple

TICK = 0.001
MOST_VERSIONS = 500  # of one answer


class Entry(NamedTuple):
    """A value in the slot (subject, kind, name). What must never be replaced has its own name."""

    subject: str
    kind: str
    name: str
    time: float
    value: Any

    def outranks(self, other: "Entry") -> bool:
        if self.time != other.time:
            return self.time > other.time
        return json.dumps(self.value) > json.dumps(other.value)


class Ledger:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._slots: dict[tuple[str, str], dict[str, Entry]] = {}
        self._lock = threading.RLock()
        self.merge(entries)

    def merge(self, entries: Iterable[Entry]) -> list[Entry]:
        """Keep the later entry of each slot, and return those that were news."""
        news = []
        with self._lock:
            for entry in entries:
                named = self._slots.setdefault((entry.subject, entry.kind), {})
                if entry.name not in named or entry.outranks(named[entry.name]):
                    named[entry.name] = entry
                    news.append(entry)
            for subject in {entry.subject for entry in news if entry.kind == "version"}:
                for old in self.find(subject, "version")[:-MOST_VERSIONS]:
                    del self._slots[subject, "version"][old.name]
            return [entry for entry in news if entry.name in self._slots[entry[:2]]]

    def write(self, subject: str, kind: str, name: str, value: Any) -> Entry:
        with self._lock:
            # Later than all that is known, even if another machine's clock runs ahead.
            latest = max((entry.time for entry in self.find(subject, kind)), default=0)
            entry = Entry(subject, kind, name, max(time.time(), latest + TICK), value)
            self.merge([entry])
        return entry

    def find(self, subject: str, kind: str) -> list[Entry]:
        """Oldest first."""
        with self._lock:
            found = self._slots.get((subject, kind), {}).values()
            return sorted(found, key=lambda entry: (entry.time, entry.name))

    def latest(self, subject: str, kind: str) -> Any:
        found = self.find(subject, kind)
        return found[-1].value if found else None

    def entries(self) -> list[Entry]:
        with self._lock:
            return [entry for named in self._slots.values() for entry in named.values()]
