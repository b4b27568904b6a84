from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks

from ...models.array_cases import grid, on_arrays, sizes


def cases(random: Random) -> Iterator[Case]:
    yield on_arrays("bias_backward", [[1.0, 2.0], [3.0, 5.0]], [[0.0, 7.0], [8.0, 9.0]], [4.0, 6.0])
    for _ in range(12):
        batch, n_out = sizes(random, 2)
        shapes = (batch, n_out), (batch, n_out), (n_out,)
        yield on_arrays("bias_backward", *(grid(random, *shape) for shape in shapes))


CHECKS = Checks(cases, needs=("numpy",))
