from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks

from ...models.array_cases import grid, on_arrays, sizes


def cases(random: Random) -> Iterator[Case]:
    yield on_arrays("cross_entropy", [[0.0, 0.0]], [0])
    yield on_arrays("cross_entropy", [[2.0, 0.0], [1.0, 4.0]], [1, 1])
    yield on_arrays("cross_entropy", [[1000.0, 0.0]], [1])
    yield on_arrays("cross_entropy", [[1000.0, 999.0], [-1000.0, -999.0]], [0, 0])
    for _ in range(12):
        batch, classes = sizes(random, 2)
        labels = [random.randrange(classes) for _ in range(batch)]
        yield on_arrays("cross_entropy", grid(random, batch, classes), labels)


CHECKS = Checks(cases, needs=("numpy",))
