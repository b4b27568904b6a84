from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks

from ...models.array_cases import grid, on_arrays, sizes


def cases(random: Random) -> Iterator[Case]:
    yield on_arrays("linear", [[1.0, 2.0], [0.0, 3.0]], [[1.0, 4.0], [2.0, 0.0]], [10.0, 20.0])
    yield on_arrays("linear", [[30.0, 1.0], [50.0, 2.0]], [[10.0], [50.0]], [100.0])
    yield on_arrays("linear", [[2.0]], [[3.0, -1.0]], [1.0, 0.5])
    for _ in range(12):
        batch, n_in, n_out = sizes(random, 3)
        inputs, weights = grid(random, batch, n_in), grid(random, n_in, n_out)
        yield on_arrays("linear", inputs, weights, grid(random, n_out))


CHECKS = Checks(cases, needs=("numpy",))
