from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    yield call("bootstrap_interval", [1, 0, 1, 1, 0, 1], 40, 0)
    yield call("bootstrap_interval", [0.1, 0.9, 0.4, 0.75, 0.62], 40, 1)
    for draws in (40, 80, 120, 200, 400, 1000):
        marks = [random.randint(0, 100) / 100 for _ in range(random.randint(8, 12))]
        yield call("bootstrap_interval", marks, draws, random.randrange(100))


CHECKS = Checks(cases, keeps_arguments=True)
