"""Everything that a child gives up before it reads its job."""

import math
import os
import resource
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tutor.sandbox.inside.guard import install_guard
from tutor.sandbox.inside.readable import readable
from tutor.sandbox.limits import OPEN_FILES, Limits


class Confinement:
    """Prepared once in the parent, applied in each child."""

    def __init__(self, layers: Sequence[str]) -> None:
        self._files = readable()
        self._mapped = _mapped_bytes()
        self._guarded = "guard" in layers
        if sys.platform == "linux":
            from tutor.sandbox.inside.linux import Kernel

            self._kernel = Kernel(self._files, layers)
            self._guarded &= not self._kernel.is_complete

    def apply(self, folder: Path | None, limits: Limits) -> None:
        os.nice(limits.niceness)
        _lower(resource.RLIMIT_CPU, math.ceil(limits.seconds) + 1)
        _lower(resource.RLIMIT_FSIZE, limits.file_size)
        _lower(resource.RLIMIT_NOFILE, OPEN_FILES)
        _lower(resource.RLIMIT_NPROC, 0)
        # Linux hands a crash to the system's reporter under any limit but 1.
        _lower(resource.RLIMIT_CORE, 1)
        # macOS may refuse this one; the self-test then reports that nothing limits memory.
        with suppress(ValueError, OSError):
            _lower(resource.RLIMIT_AS, self._mapped + limits.memory)
        if sys.platform == "linux":
            self._kernel.confine(folder)
        if self._guarded:
            install_guard(self._files, folder)
        # More exact than RLIMIT_CPU, which remains for code that handles the signal.
        signal.setitimer(signal.ITIMER_PROF, limits.seconds)


def _lower(limit: int, value: int) -> None:
    ceiling = resource.getrlimit(limit)[1]
    if ceiling != resource.RLIM_INFINITY:
        value = min(value, ceiling)
    resource.setrlimit(limit, (value, value))


def _mapped_bytes() -> int:
    if sys.platform == "linux":
        return int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
    return 1024 * int(subprocess.check_output(["/bin/ps", "-o", "vsz=", "-p", str(os.getpid())]))
