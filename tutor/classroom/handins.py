"""Finds and reads the handed-in files."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from tutor.classroom.folder import ASSIGNMENT
from tutor.errors import InputError, cannot_read
from tutor.i18n import _
from tutor.progress.backups import parse_backup
from tutor.progress.learner import Achievements
from tutor.progress.ledger import Ledger
from tutor.text import inert_line
from tutor.user_files import read_file

MAX_FILES = 2_000
MAX_FILES_EACH = 20  # in a learner's own folder
MAX_MEGABYTES = 20


def read_handins(
    folder: Path, on_skip: Callable[[str], None]
) -> Iterator[tuple[str, Achievements]]:
    """Each learner's name and progress, one at a time, so that a large class needs no memory."""
    paths = []
    for path in _listed(folder, MAX_FILES):
        if path.name == ASSIGNMENT:
            continue
        try:
            # Learning platforms give each learner a folder.
            is_folder = path.is_dir() and not path.is_symlink()
            paths += _listed(path, MAX_FILES_EACH) if is_folder else [path]
        except InputError as error:
            on_skip(inert_line(str(error)))
        except OSError:
            paths.append(path)  # reading it will name the cause
    stems = Counter(path.parent / path.stem for path in paths)
    for path in paths:
        try:
            # A link could pass off someone else's backup, which only the teacher can read.
            entries = parse_backup(read_file(path, MAX_MEGABYTES, follow_link=False), path)
        except InputError as error:
            on_skip(inert_line(str(error)))
            continue
        stem = path.parent / path.stem
        name = (stem if stems[stem] == 1 else path).relative_to(folder)
        yield inert_line(str(name)), Achievements(Ledger(entries))


def _listed(folder: Path, limit: int) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX"))]
    except OSError as error:
        raise cannot_read(folder, error.strerror) from error
    if len(paths) > limit:
        raise InputError(
            _("{folder} has more than the limit of {limit:,} files.", folder=folder, limit=limit)
        )
    return sorted(paths, key=lambda path: (path.name.casefold(), path.name))
