"""A picture that follows its controls. Drawing one never starts a run."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from tutor.course.manifest import find_corpus
from tutor.course.model import AuthorError, Course, Step, Words
from tutor.course.python import blaming_author, load_figure
from tutor.errors import InputError, NotTrained
from tutor.i18n import _

if TYPE_CHECKING:
    from tutor.kit.controls import Control, Value
    from tutor.kit.drawables import Drawable
    from tutor.kit.figures import Draw
    from tutor.kit.runs import Run
    from tutor.labs.code import LearnerCode
    from tutor.session.runtime import Runtime
    from tutor.steps.lab import LabStep

MOST_OPTIONS = 16  # of a choice, that `verify` draws
ODD_TEXTS = ("", "Où [/est] l'été ? 12")
# One figure at a time: two threads would each fill the same cache, with a whole corpus.
_DRAWING = threading.Lock()


class Picture(NamedTuple):
    drawables: Sequence[Drawable] = ()
    controls: Sequence[Control] = ()
    code: Mapping[str, bool] = {}  # whose code drew it, by exercise
    untrained: bool = False  # it waits for a run of its lab
    refusal: str = ""

    @classmethod
    def refusing(cls, error: InputError, controls: Sequence[Control] = ()) -> Picture:
        from tutor.kit import Note

        return cls([Note(str(error), "bad")], controls, refusal=str(error))


class FigureStep(Step, frozen=True):
    @property
    def label(self) -> str:
        return _("figure")

    def views(self) -> dict[str, Draw]:
        """What it can draw, by title."""
        return {"": load_figure(self).draw}

    def lab(self, course: Course) -> LabStep | None:
        """The lab whose runs it shows, and whose controls it shares."""
        from tutor.steps.lab import LabStep

        name = load_figure(self).lab
        if isinstance(lab := course.tasks.get(name), LabStep):
            return lab
        if name:
            problem = _("The course has no lab “{name}”.", name=name)
            raise AuthorError(self.path, self.line, problem)
        return None

    def corpus(self, course: Course) -> str:
        lab = self.lab(course)
        return self._declared(load_figure(self).corpus or (lab.corpus(course) if lab else ""))

    def _declared(self, corpus: str) -> str:
        try:
            return corpus and find_corpus(corpus).name
        except InputError as error:
            raise AuthorError(self.path, self.line, str(error)) from error

    def draw(
        self,
        view: int,
        code: LearnerCode,
        values: Mapping[str, Value],
        run: Run | None = None,
        earlier: Sequence[Run] = (),
    ) -> Picture:
        """Raises `AuthorError` for a fault of the course. A refusal becomes the picture."""
        from tutor.kit import Scene

        shared = (self.lab(code.course) or self).words.entries
        code = replace(code, used={})
        scene = Scene(
            Words(self.path, {**shared, **self.words.entries}), code, values, run, earlier
        )
        draw = list(self.views().values())[view]
        try:
            with _DRAWING, blaming_author(self):
                return Picture(list(draw(scene)), scene.controls, code.used)
        except NotTrained:
            return Picture((), scene.controls, untrained=True)
        except AuthorError:
            raise
        except InputError as refusal:
            return Picture.refusing(refusal, scene.controls)._replace(code=code.used)

    def as_text(self, course: Course, runtime: Runtime) -> Iterator[str]:
        from tutor.corpora.store import is_present
        from tutor.drawing.descriptions import describe, describe_control

        if (corpus := self.corpus(course)) and not is_present(corpus):
            yield _(
                "This uses a synthetic practice corpus. "
                "For the real one, run “tutor data get {name}”.",
                name=corpus,
            )
        code = runtime.code(course)
        pictures = {title: self.draw(view, code, {}) for view, title in enumerate(self.views())}
        controls = {each.name: each for picture in pictures.values() for each in picture.controls}
        if controls:
            yield "\n".join(
                [_("The controls start at:"), *map(describe_control, controls.values())]
            )
        for title, picture in pictures.items():
            if picture.drawables:
                yield "\n".join([title or _("The figure shows:"), *describe(picture.drawables)])
        if (lab := self.lab(course)) and any(picture.untrained for picture in pictures.values()):
            yield _("To train and see the results, run “tutor open {id}”.", id=lab.id)

    def verify(self, course: Course, runtime: Runtime, original: bool) -> Iterator[AuthorError]:
        """Draw each view as it opens, then with each control at its extremes."""
        from tutor.drawing import Look
        from tutor.drawing.picture import render

        self.corpus(course)
        code, lab = runtime.code(course), self.lab(course)
        run = lab.default_run(course, runtime) if lab else None
        for view in range(len(self.views())):
            self.draw(view, code, {})
            opening = self.draw(view, code, {}, run)
            if opening.refusal or not (opening.drawables or (opening.untrained and not run)):
                problem = opening.refusal or _("This opens with nothing to show.")
                yield AuthorError(self.path, self.line, problem)
            extremes = ({c.name: value} for c in opening.controls for value in _extremes(c))
            for values in [{}, *extremes]:
                picture = self.draw(view, code, values, run)
                with blaming_author(self):
                    render(picture.drawables, 76, 14, Look.of())

    def warm(self, course: Course, runtime: Runtime) -> None:
        self.draw(0, runtime.code(course), {})  # which fills the figure's caches


def _extremes(control: Control) -> Sequence[Value]:
    from tutor.kit.controls import Dial, Field

    if not isinstance(control, Dial):
        return ODD_TEXTS if isinstance(control, Field) else [control.keys, control.keys * 2]
    if control.kind == "choice":
        return control.options[:MOST_OPTIONS]
    return control.options[0], control.options[-1]
