"""The textbook formulas, run on real floats until they fail."""

import math
from collections.abc import Callable

from tutor.kit import Drawable, Note, Scene, Table, figure, number, solution

from .stable_bce.solution import stable_bce

sigmoid: Callable[[float], float] = solution(__name__, "sigmoid").sigmoid
bce: Callable[..., float] = solution(__name__, "bce").bce

EXTREME_SCORES = (-1000, -710, -709, -100, -10, 0, 10, 30, 36, 37, 100, 1000)
WRONG_SCORES = (0, 2, 5, 10, 15, 20, 30, 36, 37, 40, 100, 1000)
CLIP = 1e-7


@figure()
def breaking_point(scene: Scene) -> list[Drawable]:
    z = scene.scale("score", EXTREME_SCORES, start=-10)
    steps = ("exp(−z)", "1 + exp(−z)", "p = 1 / (1 + exp(−z))", "1 − p")
    try:
        term, p = math.exp(-z), sigmoid(z)
    except OverflowError as error:
        results = [type(error).__name__, *[scene.say("not-reached")] * 3]
        comment = Note(scene.say("overflow", exponent=-z), "bad")
    else:
        results = [number(value, "") for value in (term, 1 + term, p, 1 - p)]
        comment = Note(scene.say("rounded"), "warning") if p == 1 else Note(scene.say("fine"))
    rows = list(zip(steps, results, strict=True))
    return [Table([scene.say("step"), scene.say("result")], rows), comment]


@figure()
def three_ways(scene: Scene) -> list[Drawable]:
    z = scene.scale("score", WRONG_SCORES, start=5)
    p = sigmoid(z)
    try:
        textbook = number(bce([p], [0]), ",.2f")
    except ValueError as error:
        textbook = type(error).__name__
    clipped = bce([min(p, 1 - CLIP)], [0])
    costs = {
        "textbook": textbook,
        "clipped": number(clipped, ",.2f"),
        "stable": number(stable_bce([z], [0]), ",.2f"),
    }
    rows = [(scene.say(f"method.{method}"), cost) for method, cost in costs.items()]
    stuck = Note(scene.say("stuck", ceiling=clipped), "warning")
    return [
        Table([scene.say("method"), scene.say("cost")], rows),
        stuck if p > 1 - CLIP else Note(scene.say("agree")),
    ]
