"""Keeps a ledger in a folder, safely and without locks.

A file is written once, under a new name, and never changed. A writer deletes only files whose
entries it has read and written again, so two writers cannot undo each other.
"""

import errno
import os
import re
import threading
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from tutor.errors import cannot_read
from tutor.files import PARTIAL, make_private, replacing
from tutor.i18n import _
from tutor.progress.format import NewerFormat, decode, encode
from tutor.progress.ledger import Entry, Ledger

DAY = 86_400
# Another writer has removed the file. NFS says so with ESTALE.
_REPLACED = (errno.ENOENT, errno.ESTALE)


def shelf_of(entry: Entry) -> str:
    """Which file an entry goes in: saves stay small, and so does the harm of a damaged file."""
    if entry.kind == "run":
        shelf = f"runs-{entry.time // DAY:.0f}"
    elif entry.kind in ("seen", "controls"):
        shelf = f"{entry.subject.partition('/')[0]}-{entry.kind}"
    else:
        shelf = "/".join(entry.subject.partition("#")[0].split("/")[:2])
    return _file_name(shelf)


@lru_cache(maxsize=4096)
def _file_name(shelf: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", shelf.lower())[:80] or "-"


class Store:
    def __init__(self, folder: Path, ledger: Ledger) -> None:
        self.folder = folder
        self.notices: list[str] = []
        self._ledger = ledger
        self._seen: set[Path] = set()
        self._absorbed: defaultdict[str, set[Path]] = defaultdict(set)
        self._damaged: set[Path] = set()
        self._unsaved: set[str] = set()
        self._disk = threading.Lock()

    def load(self) -> None:
        """Merge in every file not read yet."""
        with self._disk:
            # Another writer may replace a file before we reach it: list until nothing is new.
            while paths := self._list() - self._seen:
                self._seen |= paths
                for path in sorted(paths):
                    self._absorb(path)

    def mark(self, entries: Iterable[Entry]) -> None:
        self._unsaved.update([shelf_of(entry) for entry in entries])

    def save(self) -> None:
        """Write what changed. On `OSError` the last good files stay, and so do the marks."""
        with self._disk:
            failure = None
            for shelf, entries in self._take_unsaved().items():
                try:
                    self._write(shelf, entries)
                except OSError as error:  # near a quota, a smaller file may still fit
                    self._unsaved.add(shelf)
                    failure = error
            if failure:
                raise failure
            while self._damaged:
                self._set_aside(self._damaged.pop())

    def _take_unsaved(self) -> dict[str, list[Entry]]:
        """The marks go first, so that an entry written meanwhile keeps its own."""
        shelves: dict[str, list[Entry]] = {shelf: [] for shelf in sorted(self._unsaved)}
        self._unsaved.difference_update(shelves)
        for entry in self._ledger.entries() if shelves else ():
            if (shelf := shelf_of(entry)) in shelves:
                shelves[shelf].append(entry)
        return shelves

    def _list(self) -> set[Path]:
        try:
            paths = set(self.folder.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return set()
        except OSError as error:
            self._report_unreadable(self.folder, error)
            return set()
        for path in paths:
            with suppress(OSError):
                if path.suffix == PARTIAL and path.stat().st_mtime < time.time() - DAY:
                    path.unlink()
        return {path for path in paths if path.suffix == ".jsonl"}

    def _absorb(self, path: Path) -> None:
        try:
            contents = decode(path.read_bytes())
        except OSError as error:
            if error.errno not in _REPLACED:
                self._report_unreadable(path, error)
            return
        except NewerFormat:
            self._notify(
                _("A newer tutor saved some progress. It is left untouched: upgrade to see it.")
            )
            return
        self._ledger.merge(contents.entries)
        shelves = {shelf_of(entry) for entry in contents.entries}
        if not contents.whole:
            self._damaged.add(path)
            self._unsaved |= shelves
            self._notify(
                _(
                    "A progress file was damaged. The rest is loaded; the file goes to {folder}.",
                    folder=self.folder / "damaged",
                )
            )
        elif len(shelves) == 1:
            self._absorbed[shelves.pop()].add(path)

    def _write(self, shelf: str, entries: list[Entry]) -> None:
        make_private(self.folder)
        path = self.folder / f"{shelf}.{os.urandom(8).hex()}.jsonl"
        with replacing(path) as file:
            file.write(encode(entries))
        self._seen.add(path)
        replaced, self._absorbed[shelf] = self._absorbed[shelf], {path}
        self._sync_folder()
        for old in replaced:
            with suppress(OSError):
                old.unlink()

    def _sync_folder(self) -> None:
        """The new name must reach the disk before the old file's removal does."""
        descriptor = os.open(self.folder, os.O_RDONLY)
        with suppress(OSError):  # some network file systems cannot, and need not
            os.fsync(descriptor)
        os.close(descriptor)

    def _set_aside(self, path: Path) -> None:
        with suppress(OSError):
            make_private(self.folder / "damaged")
            path.rename(self.folder / "damaged" / path.name)

    def _report_unreadable(self, path: Path, error: OSError) -> None:
        self._notify(str(cannot_read(path, error.strerror)))

    def _notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
