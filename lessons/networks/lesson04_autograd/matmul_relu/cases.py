from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks

from ...models.array_cases import grid, on_arrays, sizes


def cases(random: Random) -> Iterator[Case]:
    square = [[1.0, 0.0], [2.0, 3.0]], [[1.0, 2.0], [0.0, 4.0]], [[5.0, 1.0], [2.0, 0.0]]
    yield on_arrays("matmul_backward", *square)
    yield on_arrays("matmul_backward", [[10.0]], [[1.0, 2.0]], [[3.0], [4.0]])
    for _ in range(8):
        batch, n_in, n_out = sizes(random, 3)
        shapes = (batch, n_out), (batch, n_in), (n_in, n_out)
        yield on_arrays("matmul_backward", *(grid(random, *shape) for shape in shapes))
    yield on_arrays("relu_backward", [5.0, -6.0, 7.0], [-1.0, 0.5, 0.0])
    for _ in range(8):
        shape = sizes(random, 2)
        yield on_arrays("relu_backward", grid(random, *shape), grid(random, *shape))


CHECKS = Checks(cases, needs=("numpy",))
