"""The processes that run code, kept warm only for the lesson that is open."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from tutor.checking import Checker
from tutor.course.model import Course, Lesson, Step
from tutor.errors import InputError
from tutor.kit.runs import Run
from tutor.labs.code import LearnerCode
from tutor.labs.history import RunHistory
from tutor.labs.worker import Worker
from tutor.progress import Progress
from tutor.sandbox import Cancellation, Sandboxes

if TYPE_CHECKING:
    from tutor.projects.runner import Runner


class Runtime:
    """Without a learner's progress, figures and labs use the reference solutions."""

    def __init__(
        self, progress: Progress | None = None, on_change: Callable[[], None] = lambda: None
    ) -> None:
        self._progress, self._on_change = progress, on_change
        self._sandboxes, self._worker = Sandboxes(), Worker()
        self._histories: dict[str, RunHistory] = {}
        self._runners: dict[str, Runner] = {}
        self._checks: dict[str, Cancellation] = {}
        self._lesson: Lesson | None = None
        self._worker_needed = False
        self._background = ThreadPoolExecutor(max_workers=1, thread_name_prefix="warm-up")
        self.checker = Checker(self._sandboxes)
        self.default_runs: dict[str, Run | None] = {}

    def code(self, course: Course) -> LearnerCode:
        solutions = self._progress.solutions(course) if self._progress else {}
        return LearnerCode(course, self._sandboxes, solutions)

    def replace_check(self, key: str) -> Cancellation:
        """Cancel this answer's check, if one is under way, and return what cancels the next."""
        if key in self._checks:
            self._checks[key].cancel()
        self._checks[key] = Cancellation()
        return self._checks[key]

    def history(self, lab: Step) -> RunHistory:
        assert self._progress
        if lab.key not in self._histories:
            history = RunHistory(lab, self._worker, self._progress, self._run_changed)
            self._histories.setdefault(lab.key, history)
        return self._histories[lab.key]

    def runner(self, project: Step) -> "Runner":
        from tutor.projects.runner import Runner  # it needs numpy

        assert self._progress
        runner = Runner(self._progress, self._sandboxes, self._on_change)
        return self._runners.setdefault(project.key, runner)

    def prepare(self, course: Course, lesson: Lesson) -> None:
        if lesson is not self._lesson:
            self._lesson = lesson
            self._background.submit(self._warm, course, lesson)

    def release(self) -> None:
        self._lesson = None
        self._background.submit(self._keep_only, [], labs=False)

    def close(self) -> None:
        self._lesson = None
        self._background.shutdown(wait=False, cancel_futures=True)
        for runner in self._runners.values():
            runner.stop()
        self._worker.close()
        self._sandboxes.close()

    def _warm(self, course: Course, lesson: Lesson) -> None:
        if lesson is not self._lesson:
            return
        # An author's error is shown at the step that has it.
        with suppress(InputError):
            labs = [lab for step in lesson.steps if (lab := step.lab(course))]
            self._keep_only([step.libraries() for step in lesson.steps], labs=bool(labs))
            if labs:
                self._worker.warm(labs[0])
            for step in lesson.steps:
                if lesson is self._lesson:
                    step.warm(course, self)

    def _keep_only(self, preloads: list[tuple[str, ...]], *, labs: bool) -> None:
        self._sandboxes.keep_only((), *preloads)
        self._worker_needed = labs
        self._retire_worker()

    def _retire_worker(self) -> None:
        """A run that the learner walked away from may finish first."""
        if not self._worker_needed:
            self._worker.close(unless_busy=True)

    def _run_changed(self) -> None:
        self._on_change()
        if not self._worker_needed:
            with suppress(RuntimeError):  # already closed
                self._background.submit(self._retire_worker)
