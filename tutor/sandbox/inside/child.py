"""A child confines itself, then reads a job and does it."""

import builtins
import io
import os
import signal
import socket
import sys
from pathlib import Path
from typing import Any, NoReturn

from tutor.sandbox import wire
from tutor.sandbox.inside import jobs
from tutor.sandbox.inside.confinement import Confinement
from tutor.sandbox.inside.plain import flatten
from tutor.sandbox.inside.reporter import Reporter
from tutor.sandbox.limits import Limits
from tutor.sandbox.protocol import CONFINED

PARENT_SIGNALS = (signal.SIGCHLD, signal.SIGTERM)


def prepare() -> None:
    """Do once, in the parent, what is the same for every child."""
    sys.dont_write_bytecode = True
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    sys.stdout = sys.stderr = io.TextIOWrapper(
        sys.stdout.buffer, "utf-8", "backslashreplace", line_buffering=True
    )
    # The first use of the compiler sets up its types, which takes a millisecond.
    compile("", "", "exec")
    for name in [name for name in sys.modules if name.partition(".")[0] == "tutor"]:
        del sys.modules[name]


def main(
    channel: int, output: int, folder: Path | None, limits: Limits, confinement: Confinement
) -> NoReturn:
    try:
        signal.set_wakeup_fd(-1)
        for number in PARENT_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        if folder:
            _move_into(folder)
        # Standard input was the parent's control socket.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(output, 1)
        os.dup2(output, 2)
        connection = socket.socket(fileno=channel)
        _close_all_but(channel)
        confinement.apply(folder, limits)
        connection.sendall(CONFINED)
        reporter = Reporter(connection, limits)
        _warm_up()
        with connection.makefile("rb") as incoming:
            job = wire.read(incoming)
        jobs.do(job, reporter)
    finally:
        # Never back into the parent's loop.
        os._exit(1)


def _warm_up() -> None:
    """Copying the parent's pages is most of a short job's cost: pay it before the job comes."""
    scope: dict[str, Any] = {}
    exec("def f(xs): return [(x, 1 / (1 + x)) for x in xs if x > 0]", scope)
    wire.read(io.BytesIO(wire.frame(flatten(scope["f"]([0.5, 2]), 100, arrays=False))))


def _close_all_but(kept: int) -> None:
    """The status sockets of other attempts, above all."""
    for descriptor in map(int, os.listdir("/dev/fd")):  # noqa: PTH208
        if descriptor > 2 and descriptor != kept:
            # One of them was the listing's own.
            os.closerange(descriptor, descriptor + 1)


def _move_into(folder: Path) -> None:
    os.chdir(folder)
    os.environ["HOME"] = os.environ["TMPDIR"] = str(folder)
    if tempfile := sys.modules.get("tempfile"):
        vars(tempfile)["tempdir"] = str(folder)
