"""The app's handles on a warm parent and on its children. `protocol.py` says how they talk."""

import io
import json
import os
import select
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import astuple
from pathlib import Path
from typing import Self, cast

from tutor.sandbox import scratch
from tutor.sandbox.limits import DEFAULT_LIMITS, Limits
from tutor.sandbox.outcomes import Reason, SandboxError, Stopped
from tutor.sandbox.protocol import CONFINED, REQUEST, START

CHUNK = 1 << 16

_SCRIPT = Path(__file__).with_name("inside") / "__main__.py"
_ENVIRONMENT = {
    "LC_ALL": "C",
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONBREAKPOINT": "0",
    # A pool's threads do not survive a fork, and a child may start none.
    "OMP_NUM_THREADS": "1",
    "OMP_THREAD_LIMIT": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "JOBLIB_MULTIPROCESSING": "0",
    "CUDA_VISIBLE_DEVICES": "",
    # Importing torch's optimisers creates this folder unless it exists.
    "TORCHINDUCTOR_CACHE_DIR": "/",
    # macOS otherwise aborts a forked child that uses its frameworks.
    "OBJC_DISABLE_INITIALIZE_FORK_SAFETY": "YES",
}


class ParentLost(Exception):
    """The parent is ending, or `Child.kill` was called."""


class WarmParent:
    """A process that imports `preload`, then forks on request. Only `failed_import` blocks."""

    def __init__(self, preload: Sequence[str], layers: Sequence[str]) -> None:
        place = scratch.place()
        environment = {**_ENVIRONMENT, "TMPDIR": str(place)}
        if loader_path := os.environ.get("LD_LIBRARY_PATH"):
            environment["LD_LIBRARY_PATH"] = loader_path
        settings = json.dumps([_package_folders(), preload, layers])
        self._control, theirs = socket.socketpair()
        self._control.setblocking(False)
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-S", "-P", _SCRIPT, settings],
                stdin=theirs.fileno(),
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd="/",
                env=environment,
                start_new_session=True,
            )
        self._next_child: Child | None = None
        self._failed_import = ""
        self._reaper = threading.Thread(target=self._reap, args=(place,), daemon=True)
        self._reaper.start()

    @property
    def has_ended(self) -> bool:
        return not self._reaper.is_alive()

    def submit(self, job: bytes, limits: Limits) -> "Child":
        """Give a child the job. Under the default limits, the next one is forked in advance."""
        if limits != DEFAULT_LIMITS:
            return Child(self._control, limits).start(job)
        child, self._next_child = self._next_child, None
        if child and child.has_ended:
            child.close()
            child = None
        child = (child or Child(self._control, limits)).start(job)
        with suppress(OSError):
            self._next_child = Child(self._control, limits)
        return child

    def release(self) -> None:
        """The parent ends when the last copy of the control socket closes. Each child holds one."""
        if self._next_child:
            self._next_child.close()
        self._control.close()

    def terminate(self) -> None:
        self._process.terminate()

    def failed_import(self) -> str:
        """Wait for the parent to end, and name the module that it was importing then, if any."""
        self._reaper.join()
        return self._failed_import

    def _reap(self, place: Path) -> None:
        imports = self._process.communicate()[0].decode().splitlines()
        self._failed_import = imports[-1] if imports else ""
        if self._process.returncode != 0:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
            scratch.sweep(place)


class Child:
    """Confines itself at once, then waits for `start`. Closing this kills it."""

    def __init__(self, control: socket.socket, limits: Limits) -> None:
        self.limits = limits
        self.received, self.printed = bytearray(), bytearray()
        self.on_output: Callable[[], None] = lambda: None
        self.ending: Reason | None = None
        self.killed = self._confined = False
        self._unsent = memoryview(b"")
        self._poll = select.poll()
        with ExitStack() as stack:
            # The far ends stay open too: macOS breaks a socket that its sender closes before it
            # has been received (bpo-14669). So only `_control` shows that the parent has died.
            self._control = stack.enter_context(control.dup())
            self._channel, channel = map(stack.enter_context, socket.socketpair())
            self._status, status = map(stack.enter_context, socket.socketpair())
            self._output, output = (stack.enter_context(io.FileIO(end)) for end in os.pipe())
            far_ends = [end.fileno() for end in (channel, output, status)]
            socket.send_fds(control, [REQUEST.pack(*astuple(limits))], far_ends)
            for end in (self._channel, self._output, self._status, self._control):
                os.set_blocking(end.fileno(), False)
                self._poll.register(end, select.POLLIN)
            self._ending_signs = {self._status.fileno(), self._control.fileno()}
            self.close = stack.pop_all().close

    @property
    def has_ended(self) -> bool:
        return not self._ending_signs.isdisjoint(dict(self._poll.poll(0)))

    def start(self, job: bytes) -> Self:
        self._unsent = memoryview(job)
        self._send()
        self._status.send(START)
        return self

    def kill(self) -> None:
        """From any thread: the parent kills the child, and `wait` wakes."""
        self.killed = True
        with suppress(OSError):
            self._status.shutdown(socket.SHUT_RDWR)
        self._control.close()

    def wait(self) -> None:
        """Block until something has been sent, received or printed, or the child has ended."""
        ready = dict(self._poll.poll())
        if self._output.fileno() in ready:
            self.read_output()
        if self._unsent:
            self._send()
        # All that the child sent comes before the news of its end.
        if data := _read(self._channel):
            self.received += data if self._confined else data.removeprefix(CONFINED)
            self._confined = True
        elif not self._ending_signs.isdisjoint(ready):
            reason = _read(self._status).decode()
            if reason in ("", "interrupted"):
                raise ParentLost
            if not self._confined:
                raise SandboxError(Stopped("unavailable"))
            self.ending = cast(Reason, reason)

    def read_output(self) -> bool:
        """Take what is waiting in the pipe, up to a chunk. False if there was nothing."""
        self.printed += (data := _read(self._output))
        if data:
            self.on_output()
        return bool(data)

    def _send(self) -> None:
        with suppress(OSError):
            self._unsent = self._unsent[self._channel.send(self._unsent) :]
        self._poll.modify(self._channel, select.POLLIN | (select.POLLOUT if self._unsent else 0))


def _read(source: socket.socket | io.FileIO) -> bytes:
    with suppress(OSError):
        return os.read(source.fileno(), CHUNK)
    return b""


def _package_folders() -> list[str]:
    """Where packages are installed; the rest of `sys.path` may be the user's own files."""
    return [
        str(folder.absolute())
        for folder in map(Path, sys.path)
        if folder.name in ("site-packages", "dist-packages")
        or (folder / "numpy/version.py").is_file()
    ]
