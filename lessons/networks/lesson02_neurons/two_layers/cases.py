from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks

from ...models.array_cases import grid, on_arrays, sizes


def cases(random: Random) -> Iterator[Case]:
    yield on_arrays("relu", [-2.0, 0.0, 0.5, 3.0])
    yield on_arrays("relu", [[1.5, -1.0], [-0.5, 4.0]])
    yield on_arrays("network", [[1.0], [-3.0]], [[2.0]], [1.0], [[-1.0]], [0.5])
    for _ in range(12):
        batch, n_in, hidden, n_out = sizes(random, 4)
        shapes = (batch, n_in), (n_in, hidden), (hidden,), (hidden, n_out), (n_out,)
        yield on_arrays("network", *(grid(random, *shape) for shape in shapes))


CHECKS = Checks(
    cases,
    needs=("numpy",),
    equivalent_mutants=("np.maximum(x, 0) -> np.maximum(0, x)",),
    learning_curve="learn_xor",
)
