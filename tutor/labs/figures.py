"""Draws what a figure or lab step shows."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tutor.course.model import AuthorError, Course, Step, Words
from tutor.course.python import blaming_author, load_figure, load_lab
from tutor.errors import InputError
from tutor.i18n import _
from tutor.kit.controls import Control, Value
from tutor.kit.drawables import Drawable, Note
from tutor.kit.figures import Bench, Draw, Lab
from tutor.kit.runs import Run, Settings, Update
from tutor.kit.scene import NotTrained, Scene
from tutor.labs.code import LearnerCode

# One figure at a time: two threads would each fill the same cache, with a whole corpus.
_DRAWING = threading.Lock()


@dataclass(frozen=True)
class Picture:
    drawables: Sequence[Drawable] = ()
    controls: Sequence[Control] = ()
    code: Mapping[str, bool] = field(default_factory=dict)  # whose code drew it, by exercise
    untrained: bool = False  # it waits for a run of its lab
    refusal: str = ""  # why there is only a message


@dataclass(frozen=True)
class Workshop:
    """A lab with the step that declares it."""

    step: Step
    lab: Lab

    def settings(self, code: LearnerCode, values: Mapping[str, Value]) -> Settings:
        with blaming_author(self.step):
            return self.lab.settings(Scene(self.step.words, code, values))

    def train(self, code: LearnerCode, settings: Settings) -> Iterator[Update]:
        """Train in this very process: the app leaves that to `tutor.labs.worker`."""
        with blaming_author(self.step):
            yield from self.lab.train(Bench(self.step.words, code), settings)

    def finished_run(self, code: LearnerCode, settings: Settings) -> Run:
        """Train in this very process, to the end."""
        run = Run(settings, started=0)
        for update in self.train(code, settings):
            run = run.after(update.as_stored())
        return replace(run, finished=True)

    def summary(self, code: LearnerCode, run: Run) -> str:
        with blaming_author(self.step):
            return self.lab.summary(Scene(self.step.words, code, run=run))


@dataclass(frozen=True)
class Exhibit:
    """A figure is one view; a lab is several, and a way to train what they show."""

    step: Step
    views: Sequence[Draw]
    corpus: str
    workshop: Workshop | None

    @classmethod
    def of(cls, course: Course, step: Step) -> "Exhibit":
        if step.kind == "lab":
            lab = load_lab(step)
            return cls(step, lab.views, lab.corpus, Workshop(step, lab))
        figure = load_figure(step)
        if not figure.lab:
            return cls(step, [figure.draw], figure.corpus, None)
        for lab_step in course.steps("lab"):
            if lab_step.id == figure.lab:
                workshop = Workshop(lab_step, load_lab(lab_step))
                return cls(step, [figure.draw], figure.corpus or workshop.lab.corpus, workshop)
        problem = _("The course has no lab “{name}”.", name=figure.lab)
        raise AuthorError(step.path, step.line, problem)

    @property
    def home(self) -> Step:
        """The step that owns the values and the runs: a lab shares them with its figures."""
        return self.workshop.step if self.workshop else self.step

    @property
    def titles(self) -> list[str]:
        """The tabs of a lab; none for a figure."""
        views = self.views if self.step.kind == "lab" else ()
        return [self.step.words(f"view.{view.__name__}") for view in views]

    def draw(
        self,
        view: int,
        code: LearnerCode,
        values: Mapping[str, Value],
        run: Run | None = None,
        earlier: Sequence[Run] = (),
    ) -> Picture:
        """Raises `AuthorError` for a fault of the course. A refusal becomes the picture."""
        words = Words(self.step.path, {**self.home.words.entries, **self.step.words.entries})
        code = replace(code, used={})
        scene = Scene(words, code, values, run, earlier)
        try:
            with _DRAWING, blaming_author(self.step):
                return Picture(list(self.views[view](scene)), scene.controls, code.used)
        except NotTrained:
            return Picture((), scene.controls, untrained=True)
        except AuthorError:
            raise
        except InputError as refusal:
            return Picture(
                [Note(str(refusal), "bad")], scene.controls, code.used, refusal=str(refusal)
            )
