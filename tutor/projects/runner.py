"""One project's run in the background. It goes on when the learner turns the page."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.course.model import Step
from tutor.errors import InputError, report_unforeseen
from tutor.kit.projects import ProjectData
from tutor.progress import Progress
from tutor.projects.running import load_data, run_project
from tutor.projects.runs import ProjectRun, keep_look, keep_run
from tutor.sandbox import Cancellation, Sandboxes


class Runner:
    def __init__(
        self, progress: Progress, sandboxes: Sandboxes, on_change: Callable[[], None]
    ) -> None:
        self._progress, self._sandboxes, self._on_change = progress, sandboxes, on_change
        self._lock = threading.RLock()
        self._cancellation = Cancellation()
        self._key = ""
        self.data: ProjectData | None = None
        self.run: ProjectRun | None = None  # the latest of this sitting
        self.is_test = False
        self.problem = ""  # why the code could not be judged

    @property
    def running(self) -> bool:
        return self.run is not None and self.run.status == "running"

    def start(self, step: Step, code: str) -> None:
        """In place of any run under way."""
        self._progress.keep_version(step.key, code)
        self._start(step, ProjectRun(code, time.time()), test=False)

    def look(self, step: Step, run: ProjectRun) -> None:
        """Score a kept run's code on the test split."""
        self._start(step, ProjectRun(run.code, run.started), test=True)

    def stop(self) -> None:
        with self._lock:
            if self.run and self.running:
                self._update(self._cancellation, replace(self.run, status="stopped"))
                self._cancellation.cancel()

    def _start(self, step: Step, run: ProjectRun, *, test: bool) -> None:
        with self._lock:
            self.stop()
            self._key, self._cancellation = step.key, Cancellation()
            self.run = replace(run, synthetic=bool(self.data and self.data.synthetic))
            self.is_test, self.problem = test, ""
            # A daemon, so that quitting never waits for it.
            work = partial(self._work, step, run.code, test, self._cancellation)
            threading.Thread(target=work, daemon=True).start()
        self._on_change()

    def _work(self, step: Step, code: str, test: bool, cancellation: Cancellation) -> None:
        update = partial(self._update, cancellation)
        try:
            self.data = data = load_data(step)
            run = run_project(
                step,
                code,
                self._sandboxes,
                data=data,
                test=test,
                cancellation=cancellation,
                on_change=update,
            )
            update(run)
        except Exception as error:  # noqa: BLE001
            problem = str(error) if isinstance(error, InputError) else report_unforeseen(error)
            with self._lock:
                if not cancellation.cancelled:
                    self.run, self.problem = None, problem
            self._on_change()

    def _update(self, cancellation: Cancellation, run: ProjectRun) -> None:
        with self._lock:
            if cancellation.cancelled or not self.run:
                return
            run = replace(run, started=self.run.started)
            if run.status != "running":
                (keep_look if self.is_test else keep_run)(self._progress, self._key, run)
            self.run = run
        self._on_change()
