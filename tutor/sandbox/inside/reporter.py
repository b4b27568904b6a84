"""How a child tells the app what happened."""

import errno
import mmap
import opcode
import os
import socket
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any, NoReturn

from tutor.sandbox import wire
from tutor.sandbox.inside.failure import describe
from tutor.sandbox.inside.plain import flatten
from tutor.sandbox.limits import Limits
from tutor.sandbox.outcomes import Reason
from tutor.sandbox.protocol import MAX_LINES, MAX_TEXT, OUTPUT_MARK

# Begins the module name and the file name of everything that the learner wrote.
LEARNER = "learner"


class Reporter:
    def __init__(self, connection: socket.socket, limits: Limits) -> None:
        self._connection = connection
        self._limits = limits
        self._stdout = sys.stdout
        # Given back on failure, so that there is room to say that memory ran out.
        self._reserve = mmap.mmap(-1, 1 << 22, mmap.MAP_PRIVATE)

    def returned(self, value: Any, *changed: int, arrays: bool = False) -> None:
        try:
            plain = flatten(value, self._limits.result, arrays=arrays)
        except wire.TooLarge:
            self.stop("result")
        self._send(["returned", plain, *changed])

    def fail(self, error: BaseException) -> NoReturn:
        self._reserve.close()
        if isinstance(error, SystemExit):
            self.stop("exit")
        if isinstance(error, MemoryError) and not _is_deliberate(error):
            self.stop("memory")
        message = _message(error)
        if _is_out_of_memory(error, message) and not _is_deliberate(error):
            self.stop("memory")
        lines = _learner_lines(error)
        if isinstance(error, AttributeError) and _is_learner_module(error.obj) and not lines:
            self.stop("missing", str(error.name))
        self.finish("raised", type(error).__name__, message, lines[-MAX_LINES:], describe(error))

    def stop(self, reason: Reason, name: str = "") -> NoReturn:
        self.finish("stopped", reason, name)

    def finish(self, *report: Any) -> NoReturn:
        """Send a last report and exit at once, where no `except` of the learner's can object."""
        self._send(list(report))
        os._exit(0)

    def _send(self, report: list[Any]) -> None:
        try:
            self._stdout.flush()
            os.write(1, OUTPUT_MARK)
        except (OSError, ValueError):
            pass  # Code is free to close its own output.
        self._connection.sendall(wire.frame(report))


def _is_learner_module(value: object) -> bool:
    return isinstance(value, ModuleType) and value.__name__.startswith(LEARNER)


def _message(error: BaseException) -> str:
    with suppress(Exception):
        return str(error.msg if isinstance(error, SyntaxError) else error)[:MAX_TEXT]
    return ""


def _is_out_of_memory(error: BaseException, message: str) -> bool:
    if isinstance(error, OSError):
        return error.errno == errno.ENOMEM
    # torch has no exception of its own for this on a CPU.
    signs = ("can't allocate memory", "std::bad_alloc")
    return isinstance(error, RuntimeError) and any(sign in message for sign in signs)


def _is_deliberate(error: BaseException) -> bool:
    """Whether the error began at a `raise` of the learner's own."""
    step = error.__traceback__
    while step and step.tb_next:
        step = step.tb_next
    if not step or not (code := step.tb_frame.f_code).co_filename.startswith(f"<{LEARNER}"):
        return False
    return code.co_code[step.tb_lasti] == opcode.opmap["RAISE_VARARGS"]


def _learner_lines(error: BaseException) -> list[int]:
    places: list[tuple[str | None, int | None]] = []
    step = error.__traceback__
    while step:
        places.append((step.tb_frame.f_code.co_filename, step.tb_lineno))
        step = step.tb_next
    if isinstance(error, SyntaxError):
        places.append((error.filename, error.lineno))
    return [line for file, line in places if line and str(file).startswith(f"<{LEARNER}")]
