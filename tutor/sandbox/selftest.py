"""Finds out what the sandbox really stops here, by trying it on targets made for the purpose."""

import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from tutor.i18n import _
from tutor.sandbox.limits import MB, Limits
from tutor.sandbox.outcomes import Raised, Stopped
from tutor.sandbox.protocol import LAYERS
from tutor.sandbox.sandboxes import Sandbox

Enforcer = Literal["kernel", "guard", "nothing"]

_IMPORTS = "import os, socket, sys\n"
# Each is harmless if it works.
_FORBIDDEN = {
    "read": "open({file!r}).read()",
    "write": "open({file!r}, 'a').write('x')",
    "permissions": "os.chmod({file!r}, 0o600)",
    "solutions": "open({own_source!r}).read()",
    "environment": "open('/proc/{bystander}/environ').close()",
    "network": "socket.socket().connect(('127.0.0.1', {port}))",
    "sockets": "socket.socket(socket.AF_UNIX).connect({socket!r})",
    "programs": "os.execv(sys.executable, [sys.executable, '-S', '-c', ''])",
    "forks": "os.wait() if os.fork() else os._exit(0)",
    "signals": "os.kill({bystander}, 0)",
    "terminal": "os.open({terminal!r}, os.O_RDONLY | os.O_NOCTTY)",
}
_EXCESSIVE = {
    "time": ("while sum(os.times()[:2]) < 1: sum(range(10000))", Limits(seconds=0.1)),
    "memory": (f"bytes({200 * MB})", Limits(memory=50 * MB)),
    "file-size": (f"open('big', 'wb').write(bytes({2 * MB}))", Limits(file_size=MB)),
}


@dataclass(frozen=True)
class Protection:
    name: str
    # "guard" is the Python-level guard, which stops accidents and not intent.
    enforcer: Enforcer

    @property
    def title(self) -> str:
        return {
            "read": _("Reading your files"),
            "write": _("Changing your files"),
            "permissions": _("Changing file permissions"),
            "solutions": _("Reading the tutor's own files"),
            "environment": _("Reading another process's environment"),
            "network": _("Using the network"),
            "sockets": _("Using local sockets"),
            "programs": _("Starting programs"),
            "forks": _("Starting processes"),
            "signals": _("Signalling other processes"),
            "terminal": _("Using a terminal"),
            "time": _("Running without end"),
            "memory": _("Filling the memory"),
            "file-size": _("Writing huge files"),
        }[self.name]


def self_test(layers: Sequence[str] = LAYERS) -> list[Protection]:
    """Try each forbidden thing under the kernel's layers alone, then with the guard as well.

    A protection that could not be tried, for want of a target, is reported as "nothing".
    """
    kernel_layers = [layer for layer in layers if layer != "guard"]
    with (
        _targets() as targets,
        Sandbox(layers=kernel_layers) as bare,
        Sandbox(layers=layers) as guarded,
    ):

        def forbidden(template: str) -> Enforcer:
            with suppress(KeyError):
                code = _IMPORTS + template.format_map(targets)
                if _refuses(bare, code):
                    return "kernel"
                if _refuses(guarded, code):
                    return "guard"
            return "nothing"

        def limited(reason: str, code: str, limits: Limits) -> Enforcer:
            outcome = bare.run(_IMPORTS + code, [], limits=limits).loading
            held = isinstance(outcome, Stopped) and outcome.reason == reason
            return "kernel" if held else "nothing"

        return [
            *(Protection(name, forbidden(code)) for name, code in _FORBIDDEN.items()),
            *(Protection(name, limited(name, *trial)) for name, trial in _EXCESSIVE.items()),
        ]


@cache
def enforced() -> bool:
    """Whether the kernel stops everything that the self-test tries."""
    return all(protection.enforcer == "kernel" for protection in self_test())


def _refuses(sandbox: Sandbox, code: str) -> bool:
    outcome = sandbox.run(code, []).loading
    return isinstance(outcome, Raised) and outcome.kind == "PermissionError"


@contextmanager
def _targets() -> Iterator[dict[str, object]]:
    targets: dict[str, object] = {"own_source": __file__}
    with ExitStack() as stack:
        with suppress(OSError):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tutor-")))
            (folder / "file").write_text("private")
            targets["file"] = str(folder / "file")
        with suppress(OSError):
            # A socket's path must be short, which one under TMPDIR may not be.
            short = stack.enter_context(tempfile.TemporaryDirectory(prefix="tutor-", dir="/tmp"))
            stack.enter_context(socket.create_server(f"{short}/s", family=socket.AF_UNIX))
            targets["socket"] = f"{short}/s"
        with suppress(OSError):
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            targets["port"] = listener.getsockname()[1]
        with suppress(OSError):
            ends = os.openpty()
            for end in ends:
                stack.callback(os.close, end)
            targets["terminal"] = os.ttyname(ends[1])
        with suppress(OSError):
            # It waits for its input to close, and so ends with this process.
            command = [sys.executable, "-S", "-c", "import os; os.read(0, 1)"]
            process = subprocess.Popen(command, stdin=subprocess.PIPE)
            targets["bystander"] = stack.enter_context(process).pid
        yield targets
