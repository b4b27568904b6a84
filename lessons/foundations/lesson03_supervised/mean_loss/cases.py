from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    yield call("mean_loss", [13, 19], [10, 20])
    yield call("mean_loss", [13, 16, 19, 22, 25], [11, 16, 20, 22, 27])
    yield call("mean_loss", [8], [11])
    yield call("mean_loss", [5, 7], [5, 7])
    yield call("mean_loss", [9, 9, 4], [7, 7, 5])
    for _ in range(20):
        count = range(random.randint(1, 8))
        predictions = [round(random.uniform(-5, 30), 1) for _ in count]
        yield call("mean_loss", predictions, [random.randint(-5, 30) for _ in count])


CHECKS = Checks(
    cases,
    equivalent_mutants=(
        "prediction - label -> label - prediction",
        "zip(predictions, labels) -> zip(labels, predictions)",
    ),
)
