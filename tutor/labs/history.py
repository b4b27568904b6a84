"""One lab's runs: the latest, which may be going on, and those before it."""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote
from zipfile import BadZipFile

from tutor import __version__
from tutor.course.model import Step
from tutor.files import make_private, replacing
from tutor.i18n import _
from tutor.kit.runs import Run, Settings, Update
from tutor.labs.worker import Worker
from tutor.paths import home
from tutor.progress import Progress
from tutor.text import digest

_OWNER = "_owner"


class RunHistory:
    def __init__(
        self, lab: Step, worker: Worker, progress: Progress, on_change: Callable[[], None]
    ) -> None:
        self._lab, self._worker, self._progress = lab, worker, progress
        self._on_change = on_change
        self._kept = progress.runs(lab.key)
        self.run = _with_arrays(lab.key, self._kept[-1]) if self._kept else None
        self.running = False
        self.problem = ""

    @property
    def earlier(self) -> list[Run]:
        return [run for run in self._kept if not self.run or run.started != self.run.started]

    def outdated(self, settings: Settings, solutions: Mapping[str, str]) -> str:
        """What must be said when the latest run is not of these settings and this code."""
        if not (run := self.run):
            return ""
        if json.dumps(run.settings, sort_keys=True) != json.dumps(settings, sort_keys=True):
            return _("This run had other settings than those now chosen. Ctrl+R trains again.")
        now = _digests(solutions)
        if changed := [name for name in run.code if run.digests.get(name) != now.get(name)]:
            return _(
                "This run is from before your latest {exercises}. Ctrl+R trains again.",
                exercises=", ".join(changed),
            )
        return ""

    def start(self, settings: Settings, solutions: Mapping[str, str]) -> None:
        self._worker.stop()
        self.run = Run(settings, time.time(), digests=_digests(solutions))
        self.running, self.problem = True, ""
        self._worker.start(self._lab, settings, solutions, self)
        self._on_change()

    def stop(self) -> None:
        if self.running:
            self._worker.stop()

    def updated(self, update: Update, code: Mapping[str, bool]) -> None:
        assert self.run
        self.run = replace(self.run.after(update), code=code)
        self._on_change()

    def finished(self) -> None:
        assert self.run
        self.run = run = replace(self.run, finished=True)
        self._kept.append(replace(run, arrays={}))
        self._progress.add_run(self._lab.key, run)
        self.ended("")
        _save_arrays(self._lab.key, run)

    def ended(self, problem: str) -> None:
        """With no problem, the run finished or was stopped."""
        self.running, self.problem = False, problem
        self._on_change()


def _digests(solutions: Mapping[str, str]) -> dict[str, str]:
    return {exercise: digest(code) for exercise, code in solutions.items()}


def _save_arrays(key: str, run: Run) -> None:
    """The large results of the latest run. They are a cache: training makes them again."""
    import numpy

    with suppress(OSError):
        make_private(_path(key).parent)
        with replacing(_path(key)) as file:
            arrays = {_OWNER: numpy.array(_owner(run)), **run.arrays}
            numpy.savez(file, allow_pickle=False, **arrays)


def _with_arrays(key: str, run: Run) -> Run | None:
    """The run with its arrays, if those on disk are its own."""
    import numpy

    with (
        suppress(OSError, ValueError, KeyError, EOFError, BadZipFile),
        numpy.load(_path(key)) as kept,
    ):
        if kept[_OWNER] == _owner(run):
            return replace(run, arrays={name: kept[name] for name in kept if name != _OWNER})
    return None


def _owner(run: Run) -> str:
    return f"{__version__} {run.started!r}"


def _path(key: str) -> Path:
    return home() / "models" / f"{quote(key, safe='')}.npz"
