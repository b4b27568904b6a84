"""Starts the worker process, sends it one lab at a time and relays what it reports."""

import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from tutor.course.model import Step
from tutor.i18n import _, language
from tutor.kit.runs import Settings, Update
from tutor.sandbox import wire

if TYPE_CHECKING:
    from tutor.labs.history import RunHistory


class Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._history: RunHistory | None = None
        self._job = 0
        self._lock = threading.RLock()

    @property
    def busy(self) -> bool:
        return self._history is not None

    def warm(self, lab: Step) -> None:
        """Load what the lab needs, unless that would interrupt a run."""
        with self._lock:
            if not self.busy:
                self._send({**_naming(lab), "settings": None})

    def start(
        self, lab: Step, settings: Settings, solutions: Mapping[str, str], history: "RunHistory"
    ) -> None:
        with self._lock:
            self._send({**_naming(lab), "settings": settings, "solutions": dict(solutions)})
            self._history = history

    def stop(self) -> None:
        with self._lock:
            if self.busy:
                self._send({})

    def close(self, *, unless_busy: bool = False) -> None:
        with self._lock:
            if unless_busy and self.busy:
                return
            process, self._process = self._process, None
            self._end("")
        if process:
            process.kill()
            process.wait()

    def _send(self, request: dict[str, Any]) -> None:
        self._end("")
        self._job += 1
        self._process = self._process or self._spawn()
        assert self._process.stdin
        with suppress(BrokenPipeError):  # `_relay` reports the worker's death
            wire.write(self._process.stdin, {**request, "job": self._job})

    def _end(self, problem: str) -> None:
        history, self._history = self._history, None
        if history:
            history.ended(problem)

    def _spawn(self) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "tutor.labs.training"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        threading.Thread(target=self._relay, args=(process,), daemon=True).start()
        return process

    def _relay(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        with suppress(EOFError, wire.WireError, BrokenPipeError), process:
            try:
                while True:
                    self._deliver(wire.read(process.stdout))
            finally:
                process.kill()
        with self._lock:
            if self._process is process:
                self._process = None
                self._end(_("The training process died. The machine may be short of memory."))

    def _deliver(self, reply: dict[str, Any]) -> None:
        with self._lock:
            if reply["job"] != self._job or not (history := self._history):
                return
            if "update" in reply:
                history.updated(Update(**reply["update"]), reply["code"])
            elif reply["problem"]:
                self._end(reply["problem"])
            else:
                self._history = None
                history.finished()


def _naming(lab: Step) -> dict[str, str]:
    return {"course": str(lab.path.parents[1]), "lab": lab.id, "language": language()}
