"""A line fitted by hand, then by gradient descent."""

import numpy as np

from tutor.kit import Drawable, Plot, Readout, Row, Scene, Series, figure, number

from ..models.arrays import pairs
from ..models.line import KILOMETRES, MINUTES, Line, best_line, descend

RATES = (0.001, 0.003, 0.01, 0.03, 0.06, 0.085)
STEPS = (0, 1, 2, 3, 4, 5, 10, 20, 50, 100, 200, 500)


def _fit(scene: Scene, line: Line) -> Plot:
    ends = np.array([0.0, 6.0])
    series = [
        Series(scene.say("line"), pairs(ends, line.at(ends)), tone="accent"),
        Series(scene.say("deliveries"), pairs(KILOMETRES, MINUTES), "points", "second"),
    ]
    return Plot(series, scene.say("kilometres"), scene.say("minutes"), (0, 6), (0, 30))


@figure()
def by_hand(scene: Scene) -> list[Drawable]:
    line = Line(
        scene.slider("w", 0.0, 6.0, step=0.2, start=3.0),
        scene.slider("b", 0.0, 15.0, step=0.5, start=10.0),
    )
    readings = {
        scene.say("errors"): "  ".join(number(error, "+z.1f") for error in line.errors),
        scene.say("loss"): number(line.absolute_loss, ".2f"),
    }
    return [_fit(scene, line), Readout(readings)]


@figure()
def descent(scene: Scene) -> list[Drawable]:
    step = scene.scale("step", STEPS, start=0)
    lines = descend(scene.scale("rate", RATES, start=0.03), step)
    line, losses = lines[-1], [line.squared_loss for line in lines]
    history = Plot(
        [Series("", list(enumerate(losses)), tone="warning")],
        scene.say("step"),
        scene.say("squared-loss"),
        (0, max(step, 10)),
        (0, max(losses)),
    )
    readings = {
        scene.say("current"): scene.say("parameters", w=line.w, b=line.b),
        scene.say("loss"): number(line.squared_loss, ".3g"),
        scene.say("lowest"): number(best_line().squared_loss, ".2f"),
    }
    return [Row([_fit(scene, line), history], (4, 3)), Readout(readings)]
