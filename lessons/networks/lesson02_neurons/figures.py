"""A light with two switches, run by one neuron and then by a hidden layer."""

from collections.abc import Callable

import numpy as np

from tutor.kit import Drawable, Plot, Row, Scene, Series, Table, figure, number

from ..models.digits import Array
from .two_layers.solution import relu

SWITCHES = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
LIGHTS = {"and": (0, 0, 0, 1), "or": (0, 1, 1, 1), "xor": (0, 1, 1, 0)}
SPAN = (-0.5, 1.5)
# Finer than the cells of a large terminal, so that a region is shaded without holes.
PLANE = np.array([(x, y) for x in np.linspace(*SPAN, 100) for y in np.linspace(*SPAN, 44)])


def _plane(scene: Scene, score: Callable[[Array], Array], rule: str) -> list[Drawable]:
    wanted, scores = np.array(LIGHTS[rule], bool), score(SWITCHES)
    series = [
        Series("", PLANE[score(PLANE) > 0].tolist(), "points", "muted", "░"),
        Series(scene.say("on"), SWITCHES[wanted].tolist(), "points", "warning", "●"),
        Series(scene.say("off"), SWITCHES[~wanted].tolist(), "points", "accent", "○"),
    ]
    rows = [
        [str(a), str(b), scene.say("on" if on else "off"), number(float(z), "z.1f")]
        for (a, b), on, z in zip(SWITCHES, wanted, scores, strict=True)
    ]
    right = (scores > 0) == wanted
    table = Table(
        ["a", "b", scene.say("wanted"), scene.say("score")],
        rows,
        scene.say("right", count=int(right.sum())),
        tones={at: "good" if is_right else "bad" for at, is_right in enumerate(right)},
    )
    return [Row([Plot(series, "a", "b", SPAN, SPAN), table], (3, 2))]


@figure()
def one_line(scene: Scene) -> list[Drawable]:
    rule = scene.choice("rule", tuple(LIGHTS))
    weights = [scene.slider(f"weight-{x}", -2.0, 2.0, step=0.5, start=1.0) for x in "ab"]
    bias = scene.slider("bias", -2.0, 2.0, step=0.5, start=0.5)
    return _plane(scene, lambda inputs: inputs @ weights + bias, rule)


@figure()
def bend(scene: Scene) -> list[Drawable]:
    vote = scene.slider("vote", -3.0, 3.0, step=0.5, start=0.0)
    weight = scene.slider("second-weight", -2.0, 2.0, step=0.5, start=1.0)
    bias = scene.slider("second-bias", -2.0, 2.0, step=0.5, start=-1.0)
    bent = scene.toggle("relu", start=True)

    def score(inputs: Array) -> Array:
        hidden = inputs @ [[1, weight], [1, 1]] + [0, bias]
        return np.asarray((relu(hidden) if bent else hidden) @ [1, vote] - 0.5)

    return _plane(scene, score, "xor")
