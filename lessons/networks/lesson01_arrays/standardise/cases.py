from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks

from ...models.array_cases import grid, on_arrays, sizes


def cases(random: Random) -> Iterator[Case]:
    yield on_arrays("standardise", [[70.0, 1.0], [40.0, 4.0]], [[30.0, 1.0], [50.0, 3.0]])
    yield on_arrays("standardise", [[9.0], [1.0]], [[2.0], [6.0]])
    for _ in range(12):
        rows, columns, examples = sizes(random, 3)
        training = [*grid(random, examples, columns), [4.0] * columns]  # no column is constant
        yield on_arrays("standardise", grid(random, rows, columns), training)


CHECKS = Checks(cases, needs=("numpy",))
