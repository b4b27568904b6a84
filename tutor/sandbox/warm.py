"""The app's handle on a warm parent process."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
import weakref
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

from tutor.paths import PACKAGE
from tutor.sandbox import scratch
from tutor.sandbox.limits import Limits
from tutor.sandbox.protocol import REQUEST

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
# The tutor is importable only for as long as it takes to load the parent's own code. The
# package is entered by hand, since its `__init__` would bring in the whole of the app's side.
_START = """\
import json, sys
settings = json.loads(sys.argv.pop())
package = sys.modules["tutor.sandbox"] = type(sys)("tutor.sandbox")
package.__path__ = [settings["root"] + "/tutor/sandbox"]
sys.path += [settings.pop("root"), *settings["libraries"]]
from tutor.sandbox.inside.parent import main
del sys.path[-1 - len(settings.pop("libraries"))]
main(**settings)
"""


class WarmParent:
    """Started on demand, and again if it has died. Thread-safe."""

    def __init__(self, preload: Sequence[str], layers: Sequence[str]) -> None:
        self._settings = {"preload": preload, "layers": layers}
        self._lock = threading.Lock()
        self._process: _Process | None = None

    def start(self) -> None:
        with self._lock:
            self._running()

    def fork(self, limits: Limits, descriptors: Sequence[int]) -> None:
        with self._lock:
            control = self._running().control
        socket.send_fds(control, [REQUEST.pack(*astuple(limits))], descriptors)

    def stop(self) -> None:
        with self._lock:
            if self._process:
                self._process.stop()
                self._process = None

    def _running(self) -> "_Process":
        if self._process and self._process.has_ended():
            self._process.stop()
            self._process = None
        self._process = self._process or _Process(self._settings)
        return self._process


class _Process:
    def __init__(self, settings: dict[str, Sequence[str]]) -> None:
        place = scratch.place()
        facts = {"root": str(PACKAGE.parent), "libraries": _libraries(), "app": os.getpid()}
        environment = {**_ENVIRONMENT, "TMPDIR": str(place)}
        if loader_path := os.environ.get("LD_LIBRARY_PATH"):
            environment["LD_LIBRARY_PATH"] = loader_path
        self.control, theirs = socket.socketpair()
        with theirs:
            process = subprocess.Popen(
                [sys.executable, "-S", "-P", "-c", _START, json.dumps({**settings, **facts})],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd="/",
                env=environment,
                start_new_session=True,
            )
        threading.Thread(target=_reap, args=(process, place), daemon=True).start()
        self.stop = weakref.finalize(self, _stop, process, self.control)

    def has_ended(self) -> bool:
        """The parent never writes to its control socket, so anything to read is its end."""
        try:
            self.control.recv(1, socket.MSG_DONTWAIT)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return True


def _stop(process: "subprocess.Popen[bytes]", control: socket.socket) -> None:
    process.terminate()
    control.close()


def _reap(process: "subprocess.Popen[bytes]", place: Path) -> None:
    if process.wait() != 0:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        scratch.sweep(place)


def _libraries() -> list[str]:
    """The folders of installed packages; the rest of `sys.path` may be the user's own files."""
    return [
        str(folder.absolute())
        for folder in map(Path, sys.path)
        if folder.name in ("site-packages", "dist-packages")
        or (folder / "numpy/version.py").is_file()
    ]
