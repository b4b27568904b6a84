"""How a lesson declares its figures and labs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tutor.kit.code import Code
from tutor.kit.drawables import Drawable
from tutor.kit.runs import Settings, Update
from tutor.kit.scene import Say, Scene

Draw = Callable[[Scene], Sequence[Drawable]]


@dataclass(frozen=True)
class Figure:
    draw: Draw
    corpus: str = ""
    lab: str = ""


def figure(*, corpus: str = "", lab: str = "") -> Callable[[Draw], Figure]:
    """Declare a figure: a pure function from the scene to a column of drawables.

    `corpus` names the corpus it reads, so that the screen can say when a practice one stands in.
    `lab` names the course's lab whose runs it shows.
    """
    return lambda draw: Figure(draw, corpus, lab)


@dataclass(frozen=True)
class LabContext:
    """What a lab is handed in the worker process."""

    say: Say
    code: Code


@dataclass(frozen=True)
class Lab:
    """A real training run. Only `train` runs in the worker, so only it may import torch."""

    # Asks the scene for the settings. A view that calls it shows their controls.
    settings: Callable[[Scene], Settings]
    train: Callable[[LabContext, Settings], Iterator[Update]]
    # The lab's tabs; each is titled `say("view.NAME")` after its function.
    views: Sequence[Draw]
    # One line on a finished run, for the learner's revision notes.
    summary: Callable[[Scene], str]
    # Slow imports that the worker loads while the learner reads.
    needs: tuple[str, ...] = ()
    corpus: str = ""
