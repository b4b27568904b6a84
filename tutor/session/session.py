"""Where the learner is, in which language, and what they must be told."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.course.catalogue import Catalogue
from tutor.course.model import Course, Lesson, Step
from tutor.errors import InputError
from tutor.i18n import LANGUAGES, language, use_language
from tutor.progress import Progress
from tutor.progress.autosave import start_autosave, try_saving
from tutor.session.downloads import Downloads

if TYPE_CHECKING:
    from tutor.session.runtime import Runtime

_SAVING, HANDING_IN = "saving", "handing in"


class Session:
    def __init__(self, folders: Sequence[Path], progress: Progress) -> None:
        self._folders = folders
        self._runtime: Runtime | None = None
        self.catalogue = self._as_written = Catalogue.read(folders)
        self._adaptation: Callable[[Catalogue], Catalogue] | None = None
        self.progress = progress
        self.on_change: Callable[[], None] = lambda: None  # may be called from any thread
        self.on_close: Callable[[], object] = lambda: None
        self.notices = {each: each for each in (*progress.store.notices, *self.catalogue.left_out)}
        self.downloads = Downloads(self.notify, lambda: self.on_change())
        start_autosave(progress, lambda problem: self.notify(_SAVING, problem))

    @property
    def runtime(self) -> "Runtime":
        """Made on first use: the home screen needs none of it."""
        if self._runtime is None:
            from tutor.session.runtime import Runtime

            self._runtime = Runtime(self.progress, lambda: self.on_change())
        return self._runtime

    def adapt(self, adaptation: Callable[[Catalogue], Catalogue] | None) -> None:
        """Change the courses, in every language, as an assignment does."""
        self._adaptation = adaptation
        self.catalogue = adaptation(self._as_written) if adaptation else self._as_written

    def prepare(self, lesson: Lesson | None) -> None:
        """In the background, warm up what this lesson needs and let go of the rest."""
        if lesson:
            self.runtime.prepare(self.catalogue.course_of(lesson), lesson)
        elif self._runtime:
            self._runtime.release()

    def save(self) -> None:
        """Save now, rather than in a moment."""
        self.notify(_SAVING, try_saving(self.progress))

    def close(self) -> None:
        self.on_close()
        if self._runtime:
            self._runtime.close()

    def notify(self, topic: str, text: str) -> None:
        """Replace the notice on a topic; an empty one removes it."""
        if self.notices.get(topic, "") != text:
            notices = {**self.notices, topic: text}
            self.notices = {topic: text for topic, text in notices.items() if text}
            self.on_change()

    def dismiss_notices(self) -> None:
        """All but a failure to save or to hand in, which stays for as long as it is true."""
        lasting = _SAVING, HANDING_IN
        self.notices = {topic: text for topic, text in self.notices.items() if topic in lasting}

    @property
    def formal(self) -> bool:
        return self.progress.preference("telling") == "formal"

    def switch_telling(self) -> None:
        self.progress.prefer("telling", "plain" if self.formal else "formal")

    @property
    def next_language(self) -> str:
        codes = list(LANGUAGES)
        return codes[(codes.index(language()) + 1) % len(codes)]

    def switch_language(self) -> None:
        before = language()
        use_language(self.next_language)
        try:
            self._as_written = Catalogue.read(self._folders)
        except InputError as error:
            use_language(before)
            self.notify("language", str(error))
        else:
            self.adapt(self._adaptation)
            self.progress.prefer("language", language())

    def translated(self, step: Step) -> Step:
        """The same step in the current language."""
        return self.catalogue.step(step.key) or self.resume()

    def resume(self, within: Course | Lesson | None = None) -> Step:
        """Where the learner left off: overall, in a course, or in a lesson."""
        if isinstance(within, Lesson):
            steps = list(within.steps)
        else:
            steps = list((within or self.catalogue).steps())
        by_key = {step.key: step for step in steps}
        return next((by_key[key] for key in self.progress.places if key in by_key), steps[0])

    def neighbour(self, step: Step, by: int) -> Step | None:
        """The step after (1) or before (-1) this one in its course."""
        steps = list(self.catalogue.course_of(step).steps())
        index = next((at for at, other in enumerate(steps) if other.key == step.key), 0) + by
        return steps[index] if 0 <= index < len(steps) else None
