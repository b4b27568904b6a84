from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    yield call("update", [5, 5], [1, 0], [0, 1])
    yield call("update", [3], [1], [1])
    yield call("update", [0, 0], [2, 0], [1, 3])
    yield call("update", [0.5, -2.25], [0, 0], [1, 0])
    for _ in range(25):
        size = random.randint(1, 6)
        counts = (random.choices(range(4), k=size) for _ in range(2))
        yield call("update", random.choices(range(-5, 6), k=size), *counts)


CHECKS = Checks(cases)
