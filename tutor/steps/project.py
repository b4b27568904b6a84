"""A whole program, judged by its score."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from tutor.course.model import AuthorError, Course, Step
from tutor.course.python import blaming_author, load_project
from tutor.i18n import _

if TYPE_CHECKING:
    from tutor.progress.learner import Achievements
    from tutor.session.runtime import Runtime


class ProjectStep(Step, frozen=True):
    is_task = True
    parts = ("hint", "mistake")

    shows_ideas: bool = True

    @property
    def label(self) -> str:
        return _("project")

    def without_hints(self) -> Self:
        return replace(self, hints=(), shows_ideas=False)

    def is_done(self, learner: Achievements) -> bool:
        return learner.record(self.key).solved

    def as_text(self, course: Course, runtime: Runtime) -> Iterator[str]:
        from tutor.drawing.prose import plain_text
        from tutor.projects import wording
        from tutor.projects.running import load_data

        data = load_data(self)
        yield from (wording.goals_line(self, data), wording.practice_warning(data.synthetic))
        if self.shows_ideas:
            yield from map(plain_text, wording.ideas(self, data.goals))
        yield _(
            "Save the starter with “tutor show {id} > program.py”, and run it with "
            "“tutor check {id} program.py”.",
            id=self.id,
        )

    def notes(self, course: Course, runtime: Runtime, learner: Achievements) -> Iterator[str]:
        from tutor.projects import wording
        from tutor.projects.runs import best_run, kept_looks, kept_runs

        kept = kept_runs(learner, self.key)
        for synthetic in (False, True):
            if runs := [run for run in kept if run.synthetic == synthetic]:
                best = best_run(load_project(self), runs, synthetic)
                yield from wording.notes(runs, kept_looks(learner, self.key, synthetic), best)

    def verify(self, course: Course, runtime: Runtime, original: bool) -> Iterator[AuthorError]:
        from tutor.projects.running import load_data
        from tutor.projects.verification import faults

        data = load_data(self)
        with blaming_author(self):
            if original:
                found = faults(self, course, data, runtime.code(course).sandboxes)
                yield from (AuthorError(self.path, self.line, fault) for fault in found)
            if data.goals.marks:
                list(self.as_text(course, runtime))  # asks for each of its words

    def libraries(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(("numpy", *load_project(self).needs)))

    def warm(self, course: Course, runtime: Runtime) -> None:
        runtime.code(course).sandboxes.get(self.libraries()).warm()
