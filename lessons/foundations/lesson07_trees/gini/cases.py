from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    yield call("gini", ["left", "stayed"])
    yield call("gini", ["left", "left"])
    yield call("gini", ["left", "stayed", "stayed", "stayed"])
    yield call("gini", ["robin", "wren", "owl"])
    yield call("gini", ["left"])
    for _ in range(20):
        kinds = "abcd"[: random.randint(2, 4)]
        yield call("gini", random.choices(kinds, k=random.randint(1, 12)))


CHECKS = Checks(cases)
