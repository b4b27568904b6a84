"""The outside courses that the user or their lab has named once and for all."""

import os
from collections.abc import Iterable
from pathlib import Path

from tutor.errors import cannot_write
from tutor.files import keep_private
from tutor.paths import home

_LIST = "courses.txt"


def by_user() -> list[Path]:
    try:
        return _folders(os.fsdecode((home() / _LIST).read_bytes()).split("\n"))
    except OSError:
        return []


def by_lab() -> list[Path]:
    return _folders(os.environ.get("TUTOR_COURSES", "").split(os.pathsep))


def keep(folders: Iterable[Path]) -> None:
    try:
        keep_private(home() / _LIST, b"".join(bytes(folder) + b"\n" for folder in folders))
    except OSError as error:
        raise cannot_write(home() / _LIST, error.strerror) from error


def _folders(names: Iterable[str]) -> list[Path]:
    """Only whole paths: a relative one would run whatever the current folder holds."""
    return [Path(os.path.realpath(name)) for name in names if Path(name).is_absolute()]
