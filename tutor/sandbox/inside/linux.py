"""The kernel's protections: Landlock for files, seccomp for the rest, and no capabilities."""

import ctypes
import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import landlockpy
from landlockpy import AccessFS, Ruleset, Scope

from tutor.sandbox.inside import syscalls
from tutor.sandbox.inside.readable import OWN_MAPS, Readable

_READ = AccessFS.READ_FILE | AccessFS.READ_DIR
_WRITE = AccessFS.READ_FILE | AccessFS.WRITE_FILE | AccessFS.TRUNCATE
_OWN = (
    _READ
    | _WRITE
    | AccessFS.MAKE_REG
    | AccessFS.MAKE_DIR
    | AccessFS.REMOVE_FILE
    | AccessFS.REMOVE_DIR
    | AccessFS.REFER
)
_SCOPES = Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET
_PR_SET_PDEATHSIG = 1
_CAPABILITY_VERSION_3 = 0x20080522


class Kernel:
    """Prepared once in the parent, with what this kernel offers."""

    def __init__(self, files: Readable, layers: Sequence[str]) -> None:
        self._parent = os.getpid()
        self._libc = ctypes.CDLL(None, use_errno=True)
        # Root keeps its name in a child, and none of its powers.
        header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0)
        self._no_capabilities = (header, (ctypes.c_uint32 * 6)())
        self._filter = syscalls.allow_list() if "seccomp" in layers else None
        self._rules = _rules(files) if "landlock" in layers and _has_landlock() else []
        self.is_complete = bool(self._filter and self._rules)
        if self._rules and not _rules_match(self._rules):
            # Libraries could not be imported, so leave reading to the guard.
            self._rules.append(("/", _READ))
            self.is_complete = False

    def confine(self, folder: Path | None) -> None:
        """Restrict the calling child for good. Any error here means that no code is run."""
        self._libc.capset(*self._no_capabilities)
        # The signal follows the thread that forked, which is the parent's only one.
        if self._libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL) or os.getppid() != self._parent:
            raise ProcessLookupError
        if self._rules:
            own = [(str(folder), _OWN)] if folder else []
            _restrict([*self._rules, (OWN_MAPS, AccessFS.READ_FILE), *own])
        if self._filter:
            self._filter.load()


def _restrict(rules: list[tuple[str, AccessFS]]) -> None:
    with Ruleset(scoped=_SCOPES) as ruleset:
        for path, access in rules:
            # A library may have been uninstalled since the parent started.
            with suppress(FileNotFoundError, PermissionError):
                ruleset.allow_path(path, access)
        ruleset.restrict()


def _rules_match(rules: list[tuple[str, AccessFS]]) -> bool:
    """Try them in a process of its own: on WSL's Windows drives they allow nothing."""
    if (pid := os.fork()) == 0:
        try:
            paths = [path for path, _access in rules if _opens(path)]
            _restrict(rules)
            os._exit(0 if all(map(_opens, paths)) else 1)
        finally:
            os._exit(0)  # every child will meet the same error, and run no code
    return os.waitpid(pid, 0)[1] == 0


def _opens(path: str) -> bool:
    with suppress(OSError):
        os.close(os.open(path, os.O_RDONLY | os.O_NONBLOCK))
        return True
    return False


def _has_landlock() -> bool:
    try:
        return landlockpy.supported()
    except OSError:
        return False  # A container's own filter may refuse the question.


def _rules(files: Readable) -> list[tuple[str, AccessFS]]:
    return [
        *((str(path), _READ if path.is_dir() else AccessFS.READ_FILE) for path in files.whole),
        *((str(folder), AccessFS.READ_DIR) for folder in files.listed),
        (os.devnull, _WRITE),
    ]
