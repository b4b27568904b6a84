"""Reading and writing whole files at paths that the user names."""

import os
import re
import stat
from collections.abc import Callable
from pathlib import Path

from tutor.errors import InputError, cannot_read, cannot_write
from tutor.files import replacing
from tutor.i18n import _

MAX_MEGABYTES = 400
# Also after a separator or a line break: a spreadsheet may split the row otherwise than we do.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=(?:[^\S\t\r\n]|")*[-=+@－＝＋＠])""")


def inert_cell(cell: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would run as a formula."""
    return _FORMULA.sub(r"\1'", cell)


def read_file(path: Path, megabytes: int = MAX_MEGABYTES, *, follow_link: bool = True) -> bytes:
    """Only an ordinary file: a pipe or a device might never end."""
    limit = megabytes * 1_000_000
    flags = os.O_NONBLOCK | os.O_NOCTTY | (0 if follow_link else os.O_NOFOLLOW)
    try:
        if not stat.S_ISREG(path.stat(follow_symlinks=follow_link).st_mode):
            raise InputError(_("{path} is not an ordinary file.", path=path))
        # The flags cover a file that is swapped for something else at this very moment.
        with open(path, "rb", opener=lambda name, mode: os.open(name, mode | flags)) as file:
            if os.fstat(file.fileno()).st_size <= limit:
                return file.read(limit) or b""
    except OSError as error:
        raise cannot_read(path, error.strerror) from error
    raise InputError(
        _("{path} is larger than the limit of {limit} MB.", path=path, limit=megabytes)
    )


def check_destination(path: Path, overwrite_refusal: Callable[[bytes], str]) -> None:
    """`overwrite_refusal` gives any reason to keep the bytes that are already there."""
    try:
        if not path.parent.is_dir():
            raise cannot_write(path, _("its folder does not exist"))
        if path.exists() and (old := read_file(path)) and (reason := overwrite_refusal(old)):
            raise InputError(_("{path} was not replaced. {reason}", path=path, reason=reason))
    except OSError as error:
        raise cannot_write(path, error.strerror) from error


def write_file(path: Path, content: bytes, overwrite_refusal: Callable[[bytes], str]) -> None:
    """Write all or nothing."""
    check_destination(path, overwrite_refusal)
    try:
        with replacing(Path(os.path.realpath(path))) as file:
            file.write(content)
    except OSError as error:
        raise cannot_write(path, error.strerror) from error
