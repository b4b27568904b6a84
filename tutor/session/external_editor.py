"""Hands a draft to the learner's own editor."""

import os
import shlex
import signal
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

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
    status = subprocess.call(f"{command} {shlex.quote(str(path))}", shell=True)
    edited = read_answer(path).removesuffix("\n")
    with suppress(OSError):
        path.unlink()
    if status and edited == code:
        raise InputError(_("“{command}” ended with code {status}.", command=command, status=status))
    return edited


@contextmanager
def editor_signals() -> Iterator[None]:
    """Ctrl+C is the editor's, and Ctrl+Z suspends both; the tutor must not redraw on return.

    Enter this before giving up the terminal, since from then on those keys are signals.
    """
    meanwhile: dict[int, Any]
    meanwhile = {signal.SIGINT: _ignore, signal.SIGTSTP: signal.SIG_DFL, signal.SIGCONT: _ignore}
    before = {number: signal.signal(number, handler) for number, handler in meanwhile.items()}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _ignore(*_arguments: object) -> None:
    """Unlike SIG_IGN, the editor does not inherit this."""
