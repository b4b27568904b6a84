"""The teacher's side of a class folder. A file's owner says whose it is, never its name."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tutor.classroom.folder import (
    HANDINS,
    SUFFIX,
    account_name,
    is_own_work,
    read_handin,
    teacher_of,
)
from tutor.errors import InputError, cannot_read
from tutor.i18n import _
from tutor.progress.learner import Achievements
from tutor.progress.ledger import Ledger
from tutor.text import inert_line

MAX_FILES_EACH = 20  # more than this is named as a flood


class Inbox:
    """Each account's latest hand-in. However many files an account leaves, one is read."""

    def __init__(self, folder: Path) -> None:
        self.folder = Path(os.path.realpath(folder))
        teacher_of(self.folder)
        self.learners: dict[str, Achievements] = {}
        self.problems: dict[tuple[str, str], str] = {}  # by account and topic
        self._latest: dict[int, tuple[int, Path]] = {}  # by owner: when it was written, and where
        self._read: dict[int, tuple[Path, int, int]] = {}
        self._listing: Iterator[None] | None = None

    def poll(self, most_entries: int = sys.maxsize) -> None:
        """A long listing goes on next time, so that a flood does not delay those already known."""
        listing, self._listing = self._listing or self._list(), None
        if sum(1 for _entry in islice(listing, most_entries)) == most_entries:
            self._listing = listing
        for owner, (_written, path) in list(self._latest.items()):
            self._refresh(owner, path)

    def _list(self) -> Iterator[None]:
        handins, counts = self.folder / HANDINS, Counter[int]()
        try:
            group = handins.stat().st_gid
            with os.scandir(handins) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        status = entry.stat(follow_symlinks=False)
                        counts[status.st_uid] += 1
                        if entry.name.endswith(SUFFIX) and is_own_work(status, group):
                            found = status.st_mtime_ns, Path(entry.path)
                            known = self._latest.get(status.st_uid, found)
                            self._latest[status.st_uid] = max(known, found)
                    yield
        except OSError as error:
            raise cannot_read(handins, error.strerror) from error
        self.problems = {key: text for key, text in self.problems.items() if key[1] != "flood"}
        for owner, count in counts.items():
            if count > MAX_FILES_EACH:
                name = account_name(owner)
                self.problems[name, "flood"] = _(
                    "{name} has put {count:,} files in the class folder.", name=name, count=count
                )

    def _refresh(self, owner: int, path: Path) -> None:
        try:
            status = path.lstat()
        except OSError:
            del self._latest[owner]  # what was read of it stays
            return
        version = path, status.st_ino, status.st_ctime_ns
        if self._read.get(owner) == version:
            return
        self._read[owner], name = version, account_name(owner)
        try:
            self.learners[name] = Achievements(Ledger(read_handin(path, owner)))
            self.problems.pop((name, "file"), None)
        except InputError as error:
            # The file's name is its owner's secret, and this may be on a projector.
            cause = str(error).replace(str(path), _("the file of {name}", name=name))
            self.problems[name, "file"] = inert_line(_("Skipped: {cause}", cause=cause))
