from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    yield call("weighted_f1", [1.0, 0.0], [3, 1])
    yield call("weighted_f1", [0.9, 0.75, 0.4], [250, 57, 34])
    yield call("weighted_f1", [0.6], [10])
    yield call("weighted_f1", [0.8, 0.2], [5, 0])
    yield call("weighted_f1", [0.8, 0.2], [0, 1])
    yield call("weighted_f1", [0.5, 0.5, 0.9], [1, 4, 4])
    yield call("weighted_f1", [0.0, 0.0], [2, 3])
    for _ in range(30):
        labels = range(random.randint(2, 12))
        f1s = [random.randint(0, 100) / 100 for _ in labels]
        yield call("weighted_f1", f1s, [random.randint(1, 300) for _ in labels])


CHECKS = Checks(cases, equivalent_mutants=("zip(f1s, supports) -> zip(supports, f1s)",))
