from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

from ...models.array_cases import grid, on_arrays, sizes


def cases(random: Random) -> Iterator[Case]:
    for rule in ("add_backward", "multiply_backward"):
        yield call(rule, 10, 3, 2)
        yield call(rule, -2, 0, 50)
        for _ in range(6):
            shape = sizes(random, 2)
            yield on_arrays(rule, *(grid(random, *shape) for _ in range(3)))


CHECKS = Checks(cases, needs=("numpy",))
