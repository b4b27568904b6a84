"""Code to complete, judged by hidden checks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tutor.course.model import AuthorError, Course, Step
from tutor.course.python import load_checks
from tutor.course.sources import starter
from tutor.drawing import markdown
from tutor.i18n import _, ngettext

if TYPE_CHECKING:
    from tutor.progress.learner import Achievements
    from tutor.session.runtime import Runtime


class ExerciseStep(Step, frozen=True):
    is_task = True
    parts = ("hint", "mistake")
    forgiven_failures = 1  # a slip in code is ordinary

    @property
    def label(self) -> str:
        return _("exercise")

    def is_done(self, learner: Achievements) -> bool:
        return learner.record(self.key).solved

    def as_text(self, course: Course, runtime: Runtime) -> Iterator[str]:
        yield _("The starter follows. Three underscores mark each blank to fill.")
        yield starter(self).rstrip("\n")
        yield _(
            "Save it with “tutor show {id} > answer.py”, and check your answer with "
            "“tutor check {id} answer.py”.",
            id=self.id,
        )

    def notes(self, course: Course, runtime: Runtime, learner: Achievements) -> Iterator[str]:
        record = learner.record(self.key)
        if record.solution is not None:
            yield _("Your solution:")
            yield markdown.python(record.solution)
        made = [
            f"{markdown.prose(self.mistakes[name])} {ngettext('({n} time)', '({n} times)', count)}"
            for name, count in record.mistakes.most_common()
            if name in self.mistakes
        ]
        if made:
            yield _("Mistakes that you made:")
            yield "\n".join(map(markdown.bullet, made))

    def verify(self, course: Course, runtime: Runtime, original: bool) -> Iterator[AuthorError]:
        from tutor.checking.verification import verify_exercise

        if original:
            yield from verify_exercise(self, runtime.checker)

    def libraries(self) -> tuple[str, ...]:
        return load_checks(self).needs

    def warm(self, course: Course, runtime: Runtime) -> None:
        runtime.checker.prepare(self)
