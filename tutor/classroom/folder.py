"""A class's folder on a shared machine, and the permissions that keep its learners apart.

Anyone may add a file to `handins`, but only the teacher may list it, and the sticky bit stops
anyone else from replacing a file. Each file takes the teacher's group, so that the teacher can read
it, and has a secret name, in case learners are in that group too.
"""

import os
import pwd
import shutil
import stat
from pathlib import Path

from tutor.classroom.assignment import Assignment
from tutor.errors import InputError, cannot_read, cannot_write
from tutor.i18n import _
from tutor.progress.backups import parse_backup
from tutor.progress.ledger import Entry
from tutor.text import inert_line
from tutor.user_files import read_file

ASSIGNMENT, HANDINS, SUFFIX = "assignment.toml", "handins", ".tutor"
HANDINS_MODE, HANDIN_MODE = 0o3733, 0o640
MAX_BYTES, MAX_LINES = 2_000_000, 10_000  # of one hand-in
_SHARED_WRITE = stat.S_IWGRP | stat.S_IWOTH
_SHARED_READ = stat.S_IRGRP | stat.S_IROTH


def account_name(uid: int) -> str:
    try:
        return inert_line(pwd.getpwuid(uid).pw_name)
    except KeyError:
        return str(uid)


def is_class(folder: Path) -> bool:
    return os.path.lexists(folder / ASSIGNMENT) and os.path.lexists(folder / HANDINS)


def is_open(folder: Path) -> bool:
    try:
        return bool((folder / HANDINS).stat().st_mode & _SHARED_WRITE)
    except OSError as error:
        raise cannot_read(folder / HANDINS, error.strerror) from error


def read_assignment(folder: Path) -> Assignment:
    return Assignment.parse(read_file(folder / ASSIGNMENT, 1), folder / ASSIGNMENT)


def create(folder: Path, assignment: bytes) -> None:
    """Make a new class folder, or leave nothing. The path must hold no symbolic link."""
    try:
        _check_way(folder.parent, os.geteuid())
        folder.mkdir(mode=0o700)
    except FileExistsError:
        raise InputError(_("{folder} exists. Name a new folder.", folder=folder)) from None
    except OSError as error:
        raise cannot_write(folder, error.strerror) from error
    try:
        _furnish(folder, assignment)
    except InputError:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def _furnish(folder: Path, assignment: bytes) -> None:
    modes = {folder / ASSIGNMENT: 0o644, folder / HANDINS: HANDINS_MODE, folder: 0o755}
    try:
        (folder / ASSIGNMENT).write_bytes(assignment)
        (folder / HANDINS).mkdir()
        os.chown(folder / HANDINS, -1, os.getegid())
        for path, mode in modes.items():
            path.chmod(mode)
            if (stat.S_IMODE(path.stat().st_mode), path.stat().st_uid) != (mode, os.geteuid()):
                raise _unsafe(_("the disk of {path} keeps no owners or permissions", path=folder))
    except OSError as error:
        raise cannot_write(folder, error.strerror) from error


def teacher_of(folder: Path) -> int:
    """The folder's owner, once it is seen that nobody else can change it or list the hand-ins."""
    try:
        teacher = folder.stat().st_uid
        if not is_class(folder):
            raise InputError(_("{folder} is not a class folder.", folder=folder))
        _check_way(folder / HANDINS, teacher)
        _check_way(folder / ASSIGNMENT, teacher)
        if (folder / HANDINS).stat().st_mode & _SHARED_READ:
            raise _unsafe(_("others can list {path}", path=folder / HANDINS))
    except OSError as error:
        raise cannot_read(error.filename, error.strerror) from error
    return teacher


def _check_way(end: Path, teacher: int) -> None:
    """Whoever can write to a folder on the way can swap all that is below it."""
    for path in (*reversed(end.parents), end):
        status = path.lstat()
        is_sticky = stat.S_ISDIR(status.st_mode) and status.st_mode & stat.S_ISVTX
        if status.st_uid not in (0, teacher):
            owner = account_name(status.st_uid)
            raise _unsafe(_("{path} belongs to {owner}", path=path, owner=owner))
        if stat.S_ISLNK(status.st_mode) or (status.st_mode & _SHARED_WRITE and not is_sticky):
            raise _unsafe(_("others can write to {path}", path=path))


def _unsafe(cause: str) -> InputError:
    return InputError(_("A class is not safe there: {cause}.", cause=cause))


def is_own_work(status: os.stat_result, group: int) -> bool:
    """Whether its owner alone wrote this file, and here: one moved in has another group."""
    is_private = not status.st_mode & _SHARED_WRITE and status.st_gid == group
    return stat.S_ISREG(status.st_mode) and status.st_nlink <= 1 and is_private


def check_size(data: bytes, path: Path) -> None:
    if len(data) > MAX_BYTES or data.count(b"\n") + data.count(b"\r") > MAX_LINES:
        problem = _("{path} is over the limit of {size} MB or {lines:,} lines.")
        raise InputError(problem.format(path=path, size=MAX_BYTES // 10**6, lines=MAX_LINES))


def read_handin(path: Path, owner: int) -> list[Entry]:
    """The owner is checked on the open file, which cannot be swapped."""
    flags = os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY
    try:
        with open(path, "rb", opener=lambda name, mode: os.open(name, mode | flags)) as file:
            status = os.fstat(file.fileno())
            if status.st_uid != owner or not is_own_work(status, path.parent.stat().st_gid):
                raise InputError(_("{path} is not an ordinary file.", path=path))
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise cannot_read(path, error.strerror) from error
    check_size(data, path)
    return parse_backup(data, path)
