"""Follows a file that the learner's editor saves, in place or by renaming."""

import os
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue

from tutor.course.syntax import read_answer
from tutor.errors import InputError
from tutor.sandbox import Cancellation

# Polled, since NFS tells nobody of a change made on another machine.
POLL_SECONDS = 0.015
# How long a file must stay the same. In mid-save it is often missing or empty for a moment.
SETTLED_SECONDS, ABSENT_SECONDS = 0.005, 0.5

Save = tuple[str | InputError, Cancellation]


def saves(path: Path) -> Iterator[Save]:
    """The code as it is now and after each save, with what the next save cancels."""
    queue: SimpleQueue[Save] = SimpleQueue()
    threading.Thread(target=_poll, args=(path, queue), daemon=True).start()
    while True:
        code, cancellation = queue.get()
        if not cancellation.cancelled:
            yield code, cancellation


def _poll(path: Path, queue: SimpleQueue[Save]) -> None:
    seen: object = ()
    cancellation = Cancellation()
    while True:
        if (version := _version(path)) == seen:
            time.sleep(POLL_SECONDS)
        elif _stays(path, version):
            code = _read(path)
            if _version(path) == version:
                cancellation.cancel()
                seen, cancellation = version, Cancellation()
                queue.put((code, cancellation))


def _version(path: Path) -> tuple[int, int, int] | None:
    """From the open file: on NFS, a bare `stat` may answer from a cache for a minute."""
    try:
        with path.open("rb") as file:
            status = os.fstat(file.fileno())
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ino


def _stays(path: Path, version: tuple[int, int, int] | None) -> bool:
    deadline = time.monotonic() + (SETTLED_SECONDS if version and version[0] else ABSENT_SECONDS)
    while time.monotonic() < deadline:
        time.sleep(SETTLED_SECONDS)
        if _version(path) != version:
            return False
    return True


def _read(path: Path) -> str | InputError:
    try:
        return read_answer(path)
    except InputError as error:
        return error
