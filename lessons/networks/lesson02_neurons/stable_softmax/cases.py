from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks

from ...models.array_cases import grid, on_arrays, sizes


def cases(random: Random) -> Iterator[Case]:
    yield on_arrays("softmax", [[0.0, 1.0], [2.0, 2.0]])
    yield on_arrays("softmax", [[1.0, 2.0, 3.0]])
    yield on_arrays("softmax", [[1000.0, 999.0]])
    yield on_arrays("softmax", [[1000.0, 0.0], [-1000.0, -999.0]])
    for _ in range(12):
        yield on_arrays("softmax", grid(random, *sizes(random, 2)))


CHECKS = Checks(cases, needs=("numpy",))
