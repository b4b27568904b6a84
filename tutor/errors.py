"""The errors that users are meant to see, and what they read of any other."""

import time
import traceback
from contextlib import suppress

from tutor import __version__
from tutor.files import make_private, replacing
from tutor.i18n import _
from tutor.paths import home

UNFORESEEN = 70  # the exit code, as in sysexits.h


class InputError(Exception):
    """Something the user can mend. The message names the cause, in the user's language."""


class NotTrained(Exception):
    """The figure needs a finished run of its lab. The screen offers to train."""


def cannot_read(path: object, cause: str | None) -> InputError:
    return InputError(_("Cannot read {path}: {cause}.", path=path, cause=cause))


def cannot_write(path: object, cause: str | None) -> InputError:
    return InputError(_("Cannot write {path}: {cause}.", path=path, cause=cause))


def report_unforeseen(error: BaseException) -> str:
    """Write the details to a file, and return the one sentence that the user reads."""
    path = home() / "errors" / time.strftime("%Y-%m-%d-%H%M%S.txt")
    details = f"tutor {__version__}\n{''.join(traceback.format_exception(error))}"
    with suppress(OSError):
        make_private(path.parent)
        with replacing(path) as file:
            file.write(details.encode(errors="backslashreplace"))
        return _("The tutor stopped on a fault of its own; the details are in {path}.", path=path)
    return _("The tutor stopped on a fault of its own ({kind}).", kind=type(error).__name__)
