"""Supervises one child: enforces the limits that the kernel lacks, and reports its end."""

import os
import signal
import time
from contextlib import suppress
from pathlib import Path

from tutor.sandbox import scratch
from tutor.sandbox.limits import Limits
from tutor.sandbox.outcomes import Reason
from tutor.sandbox.protocol import START

TICK_SECONDS = 0.05

_SIGNALS: dict[int, Reason] = {
    signal.SIGPROF: "time",
    signal.SIGXCPU: "time",
    signal.SIGXFSZ: "file-size",
}


def report_end(status: int, folder: Path | None, reason: Reason) -> None:
    if folder:
        scratch.remove(folder)
    with suppress(OSError):
        os.write(status, reason.encode())
    os.close(status)


class Monitor:
    def __init__(self, pid: int, status: int, folder: Path | None, limits: Limits) -> None:
        self.status = status
        self.killed_for: Reason | None = None
        self._pid = pid
        self._folder = folder
        self._limits = limits
        self.has_started = False
        self._start = self._inspected = self._asleep = 0.0

    def read_status(self) -> None:
        """The app writes once to start the clocks, and hangs up to have the child killed."""
        with suppress(OSError):
            if os.read(self.status, len(START)):
                self.has_started = True
                self._start = self._inspected = time.monotonic()
                return
        self.kill("interrupted")

    def kill(self, reason: Reason) -> None:
        self.killed_for = self.killed_for or reason
        os.kill(self._pid, signal.SIGKILL)

    def enforce_limits(self) -> None:
        now = time.monotonic()
        if self.has_started and now - self._inspected >= TICK_SECONDS:
            if self._is_asleep():
                # A long gap means that the machine kept this process waiting, or was suspended.
                self._asleep += min(now - self._inspected, 4 * TICK_SECONDS)
            self._inspected = now
            limits = self._limits
            if self._asleep > limits.asleep_seconds or now - self._start > limits.wall_seconds:
                self.kill("time")
            elif self._wrote_too_much():
                self.kill("scratch")

    def reap(self, options: int = 0) -> bool:
        """Whether the child has ended. If so, tidy up and tell the app why."""
        ended, status, usage = os.wait4(self._pid, options)
        if not ended:
            return False
        reason = self.killed_for or self._cause(status, usage.ru_utime + usage.ru_stime)
        report_end(self.status, self._folder, reason)
        return True

    def _cause(self, status: int, seconds: float) -> Reason:
        if os.WIFEXITED(status):
            return "exit"
        if seconds >= self._limits.seconds:
            return "time"
        return _SIGNALS.get(os.WTERMSIG(status), "crash")

    def _is_asleep(self) -> bool:
        """Waiting for a core or a disk is not sleep. Without /proc, all time counts as sleep."""
        state = self._proc("stat").rpartition(b") ")[2][:1]
        return state not in (b"R", b"D")

    def _wrote_too_much(self) -> bool:
        # Counting what was written catches files that are deleted but still held open.
        counters = dict(line.split(b":") for line in self._proc("io").splitlines())
        written = max(int(counters.get(name, 0)) for name in (b"wchar", b"write_bytes"))
        if written > self._limits.scratch + 2 * self._limits.output:
            return True
        return self._folder is not None and scratch.overflows(self._folder, self._limits.scratch)

    def _proc(self, name: str) -> bytes:
        try:
            return Path(f"/proc/{self._pid}/{name}").read_bytes()
        except OSError:
            return b""
