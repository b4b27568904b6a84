from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    yield call("td_update", 0.2, 0, 0.6, 0.5)
    yield call("td_update", 0.0, 1, 0.0, 0.5)
    yield call("td_update", 0.5, -1, 0.0, 0.1)
    yield call("td_update", 1.0, 1, 0.0, 0.5)
    yield call("td_update", 0.0, 0, 0.0625, 0.1)  # news from far ahead is faint
    yield call("td_update", 0.5, 1, 0.25, 0.0)
    for _ in range(25):
        value, next_value = (round(random.uniform(-1, 1), 2) for _ in range(2))
        rate = random.randint(1, 10) / 10
        yield call("td_update", value, random.randint(-1, 1), next_value, rate)


CHECKS = Checks(cases)
