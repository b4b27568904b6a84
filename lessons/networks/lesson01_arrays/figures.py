"""Three flats: a matrix product cell by cell, shapes that meet, and descent on their rents."""

from collections.abc import Callable

import numpy as np

from tutor.kit import (
    Board,
    Drawable,
    Note,
    Plot,
    Readout,
    Row,
    Scene,
    Series,
    Span,
    Table,
    Tone,
    figure,
    number,
)

from ..models.digits import Array
from .standardise.solution import standardise

FLATS = np.array([[30, 1], [50, 3], [80, 2]])  # square metres, rooms
WEIGHTS = np.array([[10, 2], [50, 5]])  # a column for the rent, one for the heating
LEFT_SHAPES = ("(3, 2)", "(2, 3)", "(3, 1)", "(3,)")
RIGHT_SHAPES = ("(2, 4)", "(3, 2)", "(2,)", "(3,)", "(3, 1)", "(1, 2)")
RATES = (0.0001, 0.0003, 0.001, 0.01, 0.1, 0.3)
STEPS = 30


def _board(matrix: Array, title: str, lit: Callable[[int, int], bool]) -> Board:
    cells = [
        [Span(number(int(x)), "accent" if lit(i, j) else "muted") for j, x in enumerate(row)]
        for i, row in enumerate(matrix)
    ]
    return Board(cells, f"{title} {matrix.shape}")


@figure()
def product(scene: Scene) -> list[Drawable]:
    row, column = scene.stepper("flat", 3) - 1, scene.stepper("output", 2) - 1
    result = FLATS @ WEIGHTS
    terms = (f"{x} × {w}" for x, w in zip(FLATS[row], WEIGHTS[:, column], strict=True))
    boards = [
        _board(FLATS, "flats", lambda i, j: i == row),
        _board(WEIGHTS, "weights", lambda i, j: j == column),
        _board(result, "flats @ weights", lambda i, j: (i, j) == (row, column)),
    ]
    name = scene.say(("rent-of", "heating-of")[column], flat=row + 1)
    return [Row(boards), Readout({name: f"{' + '.join(terms)} = {result[row, column]}"})]


def _ones(shape: str) -> Array:
    return np.ones([int(size) for size in shape if size.isdigit()])


@figure()
def shapes(scene: Scene) -> list[Drawable]:
    left = _ones(scene.choice("left", LEFT_SHAPES, show=str))
    sign = scene.choice("operation", ("+", "@"), show=str)
    right = _ones(scene.choice("right", RIGHT_SHAPES, start="(2,)", show=str))
    try:
        result = left + right if sign == "+" else left @ right
    except ValueError:
        result = None
    rows = [
        [name, *[""] * (2 - array.ndim), *map(str, array.shape)]
        for name, array in (("a", left), ("b", right), (f"a {sign} b", result))
        if array is not None
    ]
    tone: Tone = "bad" if result is None else "good"
    if sign == "@":
        key = "inner-differ" if result is None else "inner-same"
        verdict = scene.say(key, left=left.shape[-1], right=right.shape[0])
    elif result is None:
        verdict = scene.say("clash")
    elif result.shape not in (left.shape, right.shape):
        verdict, tone = scene.say("both-repeated"), "warning"
    else:
        verdict = scene.say("same-shape" if left.shape == right.shape else "one-repeated")
    header = ["", scene.say("axis-before"), scene.say("last-axis")]
    return [Table(header, rows), Note(verdict, tone)]


def errors_left(features: Array, rate: float) -> list[float]:
    """The typical error of the rent after each step of descent on the mean squared error."""
    inputs = np.column_stack([features, np.ones(len(features))])
    rents, weights, errors = FLATS @ WEIGHTS[:, 0] + 100, np.zeros(3), []
    for _ in range(STEPS + 1):
        gaps = inputs @ weights - rents
        errors.append(float(np.sqrt(np.mean(gaps**2))))
        weights -= rate * 2 * gaps @ inputs / len(gaps)
    return errors


@figure()
def scaling(scene: Scene) -> list[Drawable]:
    rate = scene.scale("rate", RATES, start=RATES[0])
    errors = errors_left(standardise(FLATS, FLATS) if scene.toggle("scaled") else FLATS, rate)
    curve = Series("", list(enumerate(errors)))
    plot = Plot([curve], scene.say("step"), scene.say("error"), (0, STEPS), (0, 1000))
    if errors[-1] > errors[0]:
        return [plot, Note(scene.say("diverged"), "bad")]
    return [plot, Note(scene.say("error-left", steps=STEPS, error=errors[-1]))]
