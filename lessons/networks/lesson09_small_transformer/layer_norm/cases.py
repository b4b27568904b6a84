from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, Tolerance, call

from ...models.array_cases import grid
from ...models.tensor_cases import on_tensors

SMALL = [
    ([[1.0, 5.0]], [1.0, 1.0], [0.0, 0.0]),
    ([[1.0, 5.0]], [2.0, 3.0], [1.0, 0.5]),
    ([[1.0, 5.0], [8.0, 2.0]], [1.0, 1.0], [0.0, 0.0]),
]


def cases(random: Random) -> Iterator[Case]:
    trials = SMALL + [
        tuple(grid(random, *each) for each in (shape, shape[-1:], shape[-1:]))
        for shape in ((2, 4), (4, 4), (3, 5), (2, 3, 6), (3, 4, 4))
    ]
    for trial in trials:
        yield on_tensors("layer_norm", *trial)
    for flat in ([[2.0, 2.0]], [[0.0, 0.01]]):
        yield on_tensors("layer_norm", flat, [1.0, 1.0], [0.0, 0.5], probe="with_little_spread")
    for trial in trials:
        yield call("gradients_of_layer_norm", *trial)


CHECKS = Checks(cases, needs=("torch",), tolerance=Tolerance(relative=1e-4, absolute=1e-4))
