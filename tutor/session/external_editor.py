"""Hands a draft to the learner's own editor."""

import os
import shlex
import signal
import subprocess
from collections.abc import Callable
from contextlib import suppress

from tutor.course.syntax import read_answer
from tutor.errors import InputError, cannot_write
from tutor.files import make_private
from tutor.i18n import _
from tutor.paths import home


def edit_outside(key: str, code: str, keep: Callable[[str], None]) -> str:
    """The code as that editor leaves it. `keep` is given any that an earlier edit left behind."""
    command = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    if not command:
        raise InputError(_("Set VISUAL or EDITOR to your editor's command, such as “nano”."))
    # Not a temporary file: what was saved there must outlive a dropped connection.
    path = home() / "editing" / f"{key.replace('/', '-')}.py"
    if path.exists():
        keep(read_answer(path))
    try:
        make_private(path.parent)
        path.write_text(code + "\n", encoding="utf-8")
    except OSError as error:
        raise cannot_write(path, error.strerror) from error
    handler = signal.signal(signal.SIGINT, lambda *_ignored: None)  # Ctrl+C is the editor's
    try:
        status = subprocess.call(f"{command} {shlex.quote(str(path))}", shell=True)
    finally:
        signal.signal(signal.SIGINT, handler)
    edited = read_answer(path).removesuffix("\n")
    with suppress(OSError):
        path.unlink()
    if status and edited == code:
        raise InputError(_("“{command}” ended with code {status}.", command=command, status=status))
    return edited
