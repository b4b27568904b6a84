from collections.abc import Iterator
from random import Random
from typing import Any

from tutor.kit import Case, Checks, Tolerance, call

from ...models.array_cases import grid
from ...models.tensor_cases import on_tensors

SMALL = [
    ([[1.0]], [[0.0], [1.0]], [[2.0], [4.0]], [[True, True]]),
    ([[1.0]], [[0.0], [1.0]], [[2.0], [4.0]], [[True, False]]),
    ([[1.0, 1.0]], [[0.0, 0.0], [1.0, 1.0]], [[2.0], [4.0]], [[True, True]]),
]


def _trial(random: Random, *batch: int) -> tuple[Any, ...]:
    queries, keys, dim, size = (random.randint(2, 4) for _ in range(4))
    sure = [random.randrange(keys) for _ in range(queries)]
    allowed = [[key == one or random.random() < 0.7 for key in range(keys)] for one in sure]
    shapes = (queries, dim), (keys, dim), (keys, size)
    return *(grid(random, *batch, *shape) for shape in shapes), allowed


def cases(random: Random) -> Iterator[Case]:
    tables = [*SMALL, *(_trial(random) for _ in range(6))]
    for trial in tables:
        yield on_tensors("attention", *trial)
    for batch in ((1,), (2,), (2, 3)):
        yield on_tensors("attention", *_trial(random, *batch), probe="on_batches")
    for trial in tables:
        yield call("gradients_of_attention", *trial)


CHECKS = Checks(
    cases,
    needs=("torch",),
    tolerance=Tolerance(relative=1e-4, absolute=1e-4),
    learning_curve="learn_to_look_up",
)
