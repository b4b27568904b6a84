"""The processes behind the screens, kept warm only for the lesson that is open."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tutor.checking import Checker
from tutor.course.model import Course, Lesson, Step
from tutor.course.python import load_checks
from tutor.errors import InputError
from tutor.labs.code import LearnerCode
from tutor.labs.figures import Exhibit
from tutor.labs.notebook import Notebook
from tutor.labs.trainer import Trainer
from tutor.progress import Progress
from tutor.sandbox import Cancellation, Sandboxes


class Engines:
    def __init__(self, progress: Progress, on_change: Callable[[], None]) -> None:
        self._progress, self._on_change = progress, on_change
        self._sandboxes = Sandboxes()
        self._trainer = Trainer()
        self._notebooks: dict[str, Notebook] = {}
        self._checks: dict[str, Cancellation] = {}
        self._lesson: Lesson | None = None
        self._worker_needed = False
        self._background = ThreadPoolExecutor(max_workers=1, thread_name_prefix="warm-up")
        self.checker = Checker(self._sandboxes)

    def code(self, course: Course) -> LearnerCode:
        return LearnerCode(course, self._sandboxes, self._progress.solutions(course))

    def replace_check(self, key: str) -> Cancellation:
        """Cancel the check of this answer that is under way, and give the next one its means."""
        if key in self._checks:
            self._checks[key].cancel()
        self._checks[key] = Cancellation()
        return self._checks[key]

    def notebook(self, lab: Step) -> Notebook:
        if lab.key not in self._notebooks:
            notebook = Notebook(lab, self._trainer, self._progress, self._run_changed)
            self._notebooks.setdefault(lab.key, notebook)
        return self._notebooks[lab.key]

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
        self._trainer.close()
        self._sandboxes.close()

    def _warm(self, course: Course, lesson: Lesson) -> None:
        if lesson is not self._lesson:
            return
        # An author's error is shown at the step that has it.
        with suppress(InputError):
            exercises = [step for step in lesson.steps if step.kind == "exercise"]
            shown = [step for step in lesson.steps if step.kind in ("figure", "lab")]
            exhibits = [Exhibit.of(course, step) for step in shown]
            labs = [exhibit.home for exhibit in exhibits if exhibit.workshop]
            self._keep_only([load_checks(step).needs for step in exercises], labs=bool(labs))
            if labs:
                self._trainer.warm(labs[0])
            for step in lesson.steps:
                if lesson is not self._lesson:
                    return
                if step in exercises:
                    self.checker.prepare(step)
                elif step in shown:  # a first drawing fills the figure's caches
                    exhibits[shown.index(step)].draw(0, self.code(course), {})

    def _keep_only(self, preloads: list[tuple[str, ...]], *, labs: bool) -> None:
        self._sandboxes.keep_only((), *preloads)
        self._worker_needed = labs
        self._retire_worker()

    def _retire_worker(self) -> None:
        """A run that the learner walked away from may finish first."""
        if not self._worker_needed:
            self._trainer.close(unless_busy=True)

    def _run_changed(self) -> None:
        self._on_change()
        if not self._worker_needed:
            with suppress(RuntimeError):  # already closed
                self._background.submit(self._retire_worker)
