"""One view for each kind of step, found by the kind's name and imported when first met."""

from functools import cache
from importlib import import_module

from tutor.course.model import Step
from tutor.course.prose import KINDS
from tutor.drawing import Look
from tutor.errors import InputError
from tutor.session import Session
from tutor.ui.steps.text import BrokenView
from tutor.ui.widgets.step_view import StepView


def view_for(session: Session, step: Step, record_key: str) -> StepView:
    try:
        return _view_class(step.kind)(session, step, record_key)
    except InputError as error:
        return BrokenView(session, step, str(error))


@cache
def preload() -> None:
    """Meant for a thread, while the learner reads: no later screen then waits for an import."""
    for kind in KINDS:
        _view_class(kind)
    import_module("tutor.drawing.code").highlight("pass", Look.of())


def _view_class(kind: str) -> type[StepView]:
    found: type[StepView] = getattr(import_module(f"{__name__}.{kind}"), f"{kind.title()}View")
    return found
