from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    yield call("count_parameters", 10, 2, 3)
    yield call("count_parameters", 5, 4, 1)
    yield call("count_parameters", 7, 1, 4)
    yield call("count_parameters", 22_704, 64, 12)
    for _ in range(25):
        sizes = random.randint(3, 2000), random.randint(1, 128), random.randint(1, 40)
        yield call("count_parameters", *sizes)


CHECKS = Checks(cases)
