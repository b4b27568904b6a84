"""Trains each lab, then draws every figure and view with its controls at their extremes."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.course.model import AuthorError
from tutor.course.python import blaming_author
from tutor.drawing import Look, render
from tutor.errors import InputError
from tutor.i18n import _
from tutor.kit.controls import Control, Dial, Field, Value
from tutor.kit.runs import Run
from tutor.kit.scene import Scene
from tutor.labs.code import LearnerCode
from tutor.labs.figures import Exhibit, Workshop

MOST_OPTIONS = 16
ODD_TEXTS = ("", "Où [/est] l'été ? 12")


def train(workshop: Workshop, code: LearnerCode) -> Run | None:
    """The run with default settings; none for a lab that waits for the learner to type one."""
    step, scene = workshop.step, Scene(workshop.step.words, code)
    with blaming_author(step):
        settings = workshop.lab.settings(scene)
    try:
        run = workshop.finished_run(code, settings)
    except AuthorError:
        raise
    except InputError as refusal:
        if any(isinstance(control, Field) and not control.text for control in scene.controls):
            return None
        raise AuthorError(step.path, step.line, str(refusal)) from refusal
    if not run.total:
        raise AuthorError(step.path, step.line, _("This lab ends without reporting any progress."))
    return run


def draw_extremes(exhibit: Exhibit, code: LearnerCode, run: Run | None) -> None:
    """Raises `AuthorError` if any drawing fails."""
    if exhibit.workshop and run:
        exhibit.workshop.summary(code, replace(run, arrays={}))
    for view in range(len(exhibit.views)):
        exhibit.draw(view, code, {})
        opening = exhibit.draw(view, code, {}, run)
        if opening.refusal or not (opening.drawables or (opening.untrained and not run)):
            problem = opening.refusal or _("This opens with nothing to show.")
            raise AuthorError(exhibit.step.path, exhibit.step.line, problem)
        controls = opening.controls
        for values in [{}, *({c.name: value} for c in controls for value in _extremes(c))]:
            picture = exhibit.draw(view, code, values, run)
            with blaming_author(exhibit.step):
                render(picture.drawables, 76, 14, Look.of())


def _extremes(control: Control) -> Iterator[Value]:
    if not isinstance(control, Dial):
        yield from ODD_TEXTS if isinstance(control, Field) else [control.keys, control.keys * 2]
    elif control.kind == "choice":
        yield from control.options[:MOST_OPTIONS]
    else:
        yield from (control.options[0], control.options[-1])
