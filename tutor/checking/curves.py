"""The learning curve of failing code, beside the solution's. See docs/debugging.md."""

import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice
from statistics import fmean

from tutor.checking import comparison
from tutor.checking.exercise import Exercise
from tutor.course.model import AuthorError, Step
from tutor.i18n import _
from tutor.kit.drawables import Plot, Point, Series
from tutor.sandbox import Cancellation, Limits, SandboxError, explain
from tutor.text import shorten

LIMITS = Limits(seconds=20.0, result=10_000)
MOST_POINTS = 5000
HEADROOM = 10  # the plot's top, in multiples of the solution's highest loss


@dataclass
class Curve:
    """One thread trains, while another may read."""

    points: list[Point] = field(default_factory=list)  # all finite
    problem: str = ""  # why it ended early
    done: bool = False

    @property
    def losses(self) -> list[float]:
        return [loss for _step, loss in self.points]

    def train(
        self, exercise: Exercise, code: str, cancellation: Cancellation | None = None
    ) -> None:
        name = exercise.checks.learning_curve
        items = exercise.sandbox.stream(
            [code], exercise.probe, name, limits=LIMITS, cancellation=cancellation
        )
        try:
            with closing(items):
                for item in islice(items, MOST_POINTS):
                    self.problem = self._add(item)
                    if self.problem:
                        break
        except SandboxError as error:
            self.problem = shorten(explain(error.outcome), 300)
            if self.points:
                stop = _("Training stops after step {step:g}.", step=self.points[-1][0])
                self.problem = f"{stop} {self.problem}"
        self.done = True

    def _add(self, item: object) -> str:
        match item:
            case [int(step) | float(step), int(loss) | float(loss)] if abs(step) < 1e15:
                if math.isnan(loss):
                    return _("At step {step:g} the loss is NaN, “not a number”.", step=step)
                if math.isinf(loss):
                    return _("At step {step:g} the loss is infinite.", step=step)
                self.points.append((float(step), float(loss)))
                return ""
        return _("Training gave something other than a number for the loss.")


def plot(own: Curve, right: Curve) -> Plot:
    """A loss that explodes runs along the edge, so that the solution's curve stays readable."""
    limit = HEADROOM * max(map(abs, right.losses or own.losses[:1]), default=0) or 1
    clipped = [(step, max(-limit, min(loss, limit))) for step, loss in own.points]
    series = [
        Series(_("yours"), clipped, "line", "bad"),
        Series(_("the solution"), list(right.points), "dotted", "good"),
    ]
    beyond = max(map(abs, own.losses), default=0) > limit
    label = _("loss, cut off at {limit:.3g}", limit=limit) if beyond else _("loss")
    return Plot(series, _("step"), label)


def summary(own: Curve, right: Curve) -> str:
    """What two finished curves show, with no guess at the cause."""
    if right.problem or not right.points:
        return _("The solution's curve could not be drawn. {cause}", cause=right.problem)
    if not own.problem and comparison.same(own.points, right.points):
        return _("The two curves are the same: this training does not show the fault.")
    losses, sentences = own.losses, []
    if len(losses) > 1 and min(losses) == max(losses):
        sentences.append(_("Your loss stays at {loss:.3g}.", loss=losses[0]))
    elif len(losses) > 1:
        first, last, peak = losses[0], losses[-1], max(losses)
        sentences.append(
            _("Your loss goes from {first:.3g} to {last:.3g}.", first=first, last=last)
        )
        if peak > 1.5 * max(first, last) > 0:
            sentences.append(_("On the way it climbs to {peak:.3g}.", peak=peak))
    first, last = right.losses[0], right.losses[-1]
    theirs = _("The solution's goes from {first:.3g} to {last:.3g}.", first=first, last=last)
    if not sentences:
        return own.problem or _("Training gave too few losses to draw a curve.")
    return " ".join([*sentences, theirs, own.problem]).strip()


def verify_curve(step: Step, exercise: Exercise) -> Iterator[AuthorError]:
    if not exercise.checks.learning_curve:
        return
    curve, path = Curve(), step.folder / "probe.py"
    curve.train(exercise, exercise.reference)
    losses = curve.losses
    quarter = max(len(losses) // 4, 1)  # one batch's loss is noisy
    if curve.problem:
        problem = _("The solution's curve could not be drawn. {cause}", cause=curve.problem)
        yield AuthorError(path, 1, problem)
    elif not losses or fmean(losses[-quarter:]) >= fmean(losses[:quarter]):
        yield AuthorError(path, 1, _("The solution's learning curve does not fall."))
