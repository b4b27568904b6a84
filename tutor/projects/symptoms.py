"""What can be seen to be wrong with a run. Each states a fact, and offers causes to check."""

import ast
import math
import re
from collections.abc import Iterator
from typing import Any

from tutor.course.syntax import parse, search
from tutor.i18n import N_, _
from tutor.kit.projects import Project
from tutor.projects.runs import ProjectRun
from tutor.sandbox import Opaque
from tutor.text import inert, shorten

# As shares of the pass mark: a change of score that is next to none, and one that is plain.
SLIGHT, MARKED = 0.01, 0.04
_BACKWARD = re.compile(r"\.backward\(")
ADVICE = {
    ".printed-nan": N_(
        "Your program printed NaN, “not a number”. If that is the loss, training has broken down: "
        "look for a learning rate that is too large, log(0) or 0 / 0."
    ),
    ".no-step": N_(
        "Your program calls `backward()`, but never `step()`. Does anything use the gradients to "
        "change the weights?"
    ),
    ".no-zero-grad": N_(
        "Your program calls `backward()`, but never `zero_grad()`. Unless something clears them, "
        "the gradients of all the batches pile up."
    ),
    ".constant": N_(
        "Every example gets the same prediction. Check that the model learns, and that its "
        "predictions depend on the example."
    ),
    ".flat": N_(
        "The curve is flat from the first epoch to the last. If the model should still be "
        "learning, check that the weights are updated, and try another learning rate."
    ),
    ".peaked": N_(
        "The score was clearly better at an earlier epoch, and only the last one counts. The model "
        "may be overfitting, or its steps may be too large."
    ),
    ".improving": N_("The score was still improving at the last epoch: try training for longer."),
}


def find(
    project: Project, run: ProjectRun, predictions: list[Any], answers: list[Any], mark: float
) -> tuple[str, ...]:
    """The symptoms of a scored run: keys of `ADVICE`, or ids of the project's mistakes."""
    found = []
    if not run.passed:
        if re.search(r"\bnan\b", run.printed, re.IGNORECASE):
            found.append(".printed-nan")
        if missing := _missing_call(run.code):
            found.append(missing)
        elif mistake := project.diagnose and project.diagnose(predictions, answers):
            found.append(mistake)
        elif all(each == predictions[0] for each in predictions):
            found.append(".constant")
    # The curve's guesses would only distract from what is seen to be wrong.
    return tuple(found or _of_curve(project, run, abs(mark)))


def _missing_call(code: str) -> str | None:
    """Code that handles `.grad` itself may need no optimizer."""
    used = {node.attr for node in ast.walk(parse(code)) if isinstance(node, ast.Attribute)}
    if not search(_BACKWARD, code) or "grad" in used:
        return None
    if "step" not in used:
        return ".no-step"
    return None if "zero_grad" in used else ".no-zero-grad"


def _of_curve(project: Project, run: ProjectRun, scale: float) -> Iterator[str]:
    if len(curve := run.curve) < 3:
        return
    behind = max(project.gain(curve[-1], score) for score in curve)
    if behind > MARKED * scale:
        yield ".peaked"
    elif not run.passed and max(curve) - min(curve) < SLIGHT * scale:
        yield ".flat"
    elif not run.passed and not behind and project.gain(curve[-2], curve[-1]) > SLIGHT * scale:
        yield ".improving"


def misfit(got: Any, like: Any, place: str = "predictions") -> str:
    """The first way in which predictions are not of the expected shape, if any."""
    if not isinstance(like, list | tuple):
        return _misfit_value(got, like, place)
    if got is None and "[" not in place:
        return _("Your program gave None instead of predictions. Is a return missing?")
    if not isinstance(got, list):
        problem = _("{place} should be a list of length {n}, and is {got}.")
        return problem.format(place=place, n=len(like), got=_shown(got))
    if len(got) != len(like):
        problem = _("{place} should be a list of length {n}, and has length {got}.")
        return problem.format(place=place, n=len(like), got=len(got))
    parts = (misfit(got[at], part, f"{place}[{at}]") for at, part in enumerate(like))
    return next(filter(None, parts), "")


def _misfit_value(got: Any, like: Any, place: str) -> str:
    if isinstance(like, str):
        if isinstance(got, str):
            return ""
        return _("{place} should be a string, and is {got}.", place=place, got=_shown(got))
    if not isinstance(got, int | float):
        return _("{place} should be a number, and is {got}.", place=place, got=_shown(got))
    if isinstance(got, int) or math.isfinite(got):
        return ""
    return _(
        "{place} is {got}, which is no finite number. Look for a learning rate that is too large, "
        "log(0), 0 / 0, or a softmax whose scores are all masked.",
        place=place,
        got="NaN" if math.isnan(got) else str(got),
    )


def _shown(value: Any) -> str:
    return inert(shorten(value.text if isinstance(value, Opaque) else repr(value), 60))
