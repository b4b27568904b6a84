"""All of a learner's progress in one file, to carry to another machine or to hand in."""

from functools import partial
from pathlib import Path

from tutor.errors import InputError
from tutor.i18n import _
from tutor.progress.format import SIGNATURE, NewerFormat, decode, encode
from tutor.progress.learner import Progress
from tutor.progress.ledger import Entry, Ledger
from tutor.user_files import read_file, write_file

MAX_LINES = 500_000
_HEADER_BYTES = 100


def back_up(progress: Progress, path: Path) -> None:
    entries = sorted(progress.ledger.entries(), key=lambda entry: entry[:3])
    write_file(path, encode(entries), partial(_reason_to_keep, entries, path))


def restore(progress: Progress, path: Path) -> int:
    """Merge a backup in and save. Returns how many of its entries were new."""
    news = progress.merge(parse_backup(read_file(path), path))
    progress.save()
    return news


def parse_backup(data: bytes, path: Path) -> list[Entry]:
    """Every entry, or an `InputError` that quotes nothing from the file."""
    if SIGNATURE.encode() not in data[:_HEADER_BYTES]:
        raise InputError(_("{path} is not a file written by “tutor backup”.", path=path))
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise InputError(
            _("{path} has more than the limit of {limit:,} lines.", path=path, limit=MAX_LINES)
        )
    try:
        contents = decode(data)
    except NewerFormat:
        raise InputError(
            _("{path} was written by a newer tutor: upgrade to read it.", path=path)
        ) from None
    if not contents.whole:
        raise InputError(
            _("{path} is damaged or cut short. Copy it again, or make a new backup.", path=path)
        )
    return contents.entries


def _reason_to_keep(entries: list[Entry], path: Path, old: bytes) -> str:
    try:
        kept = parse_backup(old, path)
    except InputError:
        return _("It is not a backup that this tutor can read: choose another name.")
    if Ledger(entries).merge(kept):
        return _(
            "It holds progress that is not on this machine: merge that with “tutor restore” "
            "first, or choose another name."
        )
    return ""
