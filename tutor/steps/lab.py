"""A real training run, with several figures of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from tutor.course.model import AuthorError, Course
from tutor.course.python import blaming_author, load_lab
from tutor.drawing import markdown
from tutor.errors import InputError, NotTrained
from tutor.i18n import _
from tutor.steps.figure import FigureStep

if TYPE_CHECKING:
    from tutor.kit.controls import Value
    from tutor.kit.figures import Draw
    from tutor.kit.runs import Run, Settings
    from tutor.labs.code import LearnerCode
    from tutor.progress.learner import Achievements
    from tutor.session.runtime import Runtime


class LabStep(FigureStep, frozen=True):
    is_task = True

    @property
    def label(self) -> str:
        return _("lab")

    def views(self) -> dict[str, Draw]:
        return {self.words(f"view.{view.__name__}"): view for view in load_lab(self).views}

    def lab(self, course: Course) -> LabStep:
        return self

    def corpus(self, course: Course) -> str:
        return self._declared(load_lab(self).corpus)

    def settings(self, code: LearnerCode, values: Mapping[str, Value]) -> Settings:
        from tutor.kit import Scene

        with blaming_author(self):
            return load_lab(self).settings(Scene(self.words, code, values))

    def summary(self, code: LearnerCode, run: Run) -> str:
        from tutor.kit import Scene

        with blaming_author(self):
            return load_lab(self).summary(Scene(self.words, code, run=run))

    def is_done(self, learner: Achievements) -> bool:
        return bool(learner.ledger.find(self.key, "run"))

    def notes(self, course: Course, runtime: Runtime, learner: Achievements) -> Iterator[str]:
        lines = []
        for run in learner.runs(self.key):
            summary = ", ".join(f"{name} = {value}" for name, value in run.settings.items())
            with suppress(InputError, NotTrained):  # the lab may have been rewritten since the run
                summary = self.summary(runtime.code(course), run)
            parts = [f"{datetime.fromtimestamp(run.started):%Y-%m-%d %H:%M}", summary]
            if own := [exercise for exercise, is_own in run.code.items() if is_own]:
                parts.append(_("with your {exercises}", exercises=", ".join(own)))
            if run.synthetic:
                parts.append(_("synthetic practice corpus; “tutor data get” installs the real one"))
            lines.append(markdown.bullet(markdown.literal(" · ".join(parts))))
        if lines:
            yield _("Your runs:")
            yield "\n".join(lines)

    def verify(self, course: Course, runtime: Runtime, original: bool) -> Iterator[AuthorError]:
        if run := self.default_run(course, runtime):
            self.summary(runtime.code(course), replace(run, arrays={}))
        yield from super().verify(course, runtime, original)

    def default_run(self, course: Course, runtime: Runtime) -> Run | None:
        """Trained once, for `verify`. None if it waits for the learner to type a setting."""
        from tutor.kit import Scene
        from tutor.kit.controls import Field
        from tutor.labs.training import finished_run

        if self.key not in runtime.default_runs:
            runtime.default_runs[self.key] = None
            code = runtime.code(course)
            scene = Scene(self.words, code)
            try:
                with blaming_author(self):
                    run = finished_run(self, code, load_lab(self).settings(scene))
            except AuthorError:
                raise
            except InputError as refusal:
                if any(isinstance(each, Field) and not each.text for each in scene.controls):
                    return None
                raise AuthorError(self.path, self.line, str(refusal)) from refusal
            if not run.total:
                problem = _("This lab ends without reporting any progress.")
                raise AuthorError(self.path, self.line, problem)
            runtime.default_runs[self.key] = run
        return runtime.default_runs[self.key]
