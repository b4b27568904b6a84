from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    for counts in ((1, 2, 4), (1, 1, 1), (0, 0, 34), (0, 5, 0), (0, 0, 0), (0, 5, 8), (40, 50, 57)):
        yield call("safe_prf", *counts)
    yield call("safe_prf", 1, 5000, 8000)
    for most in (3, 300):
        for _ in range(14):
            predicted, actual = random.randint(0, most), random.randint(0, most)
            yield call("safe_prf", random.randint(0, min(predicted, actual)), predicted, actual)


CHECKS = Checks(cases)
