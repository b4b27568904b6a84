from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    yield call("prf", 1, 2, 4)
    yield call("prf", 40, 50, 57)
    yield call("prf", 1, 1, 10)
    yield call("prf", 1, 2, 2)
    yield call("prf", 3, 3, 3)
    yield call("prf", 0, 5, 8)
    yield call("prf", 0, 1, 1)
    yield call("prf", 4, 9, 4)
    for _ in range(30):
        predicted, actual = random.randint(1, 300), random.randint(1, 300)
        yield call("prf", random.randint(0, min(predicted, actual)), predicted, actual)


CHECKS = Checks(cases)
