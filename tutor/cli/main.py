"""Parses the arguments, runs one command and turns its errors into messages and exit codes."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TextIO

from tutor.cli.parser import named_language, parse
from tutor.errors import UNFORESEEN, InputError, cannot_write, report_unforeseen
from tutor.i18n import _, locale_language, use_language
from tutor.text import inert
from tutor.threads import limit_threads

BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141
_CANNOT_PRINT = (errno.EPIPE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Latin-1 terminal has no “σ”
    limit_threads()
    use_language(named_language(argv) or locale_language())
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return BROKEN_PIPE
    except InputError as error:
        return _fail(str(error), BAD_INPUT)
    except Exception as error:  # noqa: BLE001
        return _fail(report_unforeseen(error), UNFORESEEN)


def _run(argv: Sequence[str] | None) -> int:
    try:
        try:
            args = parse(argv)
            return int(import_module(f"tutor.cli.{args.module}").run(args))
        finally:
            print(end="", flush=True)
    except OSError as error:
        # Commands report the files that they name, so what is left is standard output.
        if error.errno not in _CANNOT_PRINT or error.filename:
            raise
        _discard(sys.stdout)
        if error.errno == errno.EPIPE:
            raise
        raise cannot_write(_("the output"), error.strerror) from error


def _fail(message: str, code: int) -> int:
    try:
        print(f"tutor: {inert(message)}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)
    return code


def _discard(stream: TextIO) -> None:
    """Python would try to write what is left in it again, on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
