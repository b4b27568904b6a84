"""One lab's runs: the latest, which may be going on, and those before it."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace

from tutor.course.model import Step
from tutor.kit.runs import Run, Settings, Update
from tutor.labs.arrays import save_arrays, with_arrays
from tutor.labs.trainer import Trainer
from tutor.progress import Progress
from tutor.text import digest


class Notebook:
    def __init__(
        self, lab: Step, trainer: Trainer, progress: Progress, on_change: Callable[[], None]
    ) -> None:
        self._lab, self._trainer, self._progress = lab, trainer, progress
        self._on_change = on_change
        self._kept = progress.runs(lab.key)
        self.run = with_arrays(lab.key, self._kept[-1]) if self._kept else None
        self.running = False
        self.problem = ""

    @property
    def earlier(self) -> list[Run]:
        return [run for run in self._kept if not self.run or run.started != self.run.started]

    def start(self, settings: Settings, solutions: Mapping[str, str]) -> None:
        self._trainer.stop()
        digests = {exercise: digest(code) for exercise, code in solutions.items()}
        self.run, self.running, self.problem = Run(settings, time.time(), digests=digests), True, ""
        self._trainer.start(self._lab, settings, solutions, self)
        self._on_change()

    def stop(self) -> None:
        if self.running:
            self._trainer.stop()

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
        save_arrays(self._lab.key, run)

    def ended(self, problem: str) -> None:
        self.running, self.problem = False, problem
        self._on_change()
