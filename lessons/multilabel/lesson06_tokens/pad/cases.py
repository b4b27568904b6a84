from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    yield call("pad", [[2, 3], [4]])
    yield call("pad", [[9], [2, 3, 4]])
    yield call("pad", [[2, 3]])
    yield call("pad", [[2, 1, 3], []])
    yield call("pad", [[], [5, 6, 7]])
    yield call("pad", [[4, 5], [2, 3]])
    yield call("pad", [[4], [2, 2], [4]])
    for _ in range(25):
        lengths = [random.randint(1, 7) for _ in range(random.randint(1, 5))]
        yield call("pad", [random.choices(range(1, 30), k=length) for length in lengths])


CHECKS = Checks(cases)
