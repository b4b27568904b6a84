"""A guard against accidents, for systems without Landlock or seccomp.

It sees only what Python announces through audit events, so determined code can get round it.
"""

import _thread
import errno
import os
import sys
import threading
from pathlib import Path
from typing import Any, NoReturn

from tutor.sandbox.inside.readable import OWN_MAPS, Readable

_REFUSED = frozenset(
    {
        *("os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.system", "subprocess.Popen"),
        *("os.kill", "os.killpg", "signal.pthread_kill"),
        *("_thread.start_new_thread", "_thread.start_joinable_thread"),
        *("os.chmod", "os.chown", "os.chflags", "os.utime", "os.setxattr", "os.removexattr"),
        *("os.link", "os.symlink", "resource.prlimit", "resource.setrlimit", "syslog.syslog"),
        *("socket.__new__", "socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"),
    }
)
# Events that change files, and how many of their first arguments are paths.
_CHANGES = {
    "os.mkdir": 1,
    "os.remove": 1,
    "os.rename": 2,
    "os.rmdir": 1,
    "os.truncate": 1,
    "shutil.rmtree": 1,
    "sqlite3.connect": 1,
}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


def install_guard(files: Readable, folder: Path | None) -> None:
    writable = {Path(os.devnull), *([folder] if folder else [])}
    readable = {*files.whole, *writable, Path(OWN_MAPS).resolve()}

    def audit(event: str, args: tuple[Any, ...]) -> None:
        if event in _REFUSED:
            _refuse()
        elif event == "open":
            _require(args[0], writable if args[2] & _WRITING else readable)
        elif event in ("os.listdir", "os.scandir"):
            _require(args[0] or ".", readable.union(files.listed))
        elif event in _CHANGES:
            for path in args[: _CHANGES[event]]:
                _require(path, writable)

    sys.addaudithook(audit)
    # Python 3.11 has no audit event for a new thread.
    vars(_thread).update(start_new=_refuse, start_new_thread=_refuse)
    vars(threading)["_start_new_thread"] = _refuse


def _refuse(*_: object) -> NoReturn:
    raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))


def _require(target: Any, allowed: set[Path]) -> None:
    if isinstance(target, int):
        return  # A descriptor, which was checked when it was opened.
    path = Path(os.fsdecode(target)).resolve()
    if allowed.isdisjoint((path, *path.parents)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), target)
