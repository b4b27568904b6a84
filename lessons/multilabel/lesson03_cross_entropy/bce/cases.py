from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, Graph, call


def cases(random: Random) -> Iterator[Case]:
    yield call("bce", [0.9], [1])
    yield call("bce", [0.3], [0])
    yield call("bce", [0.5, 0.5], [1, 0])
    yield call("bce", [0.91, 0.62, 0.3], [1, 1, 0])
    yield call("bce", [0.8, 0.8, 0.8], [1, 0, 0])
    yield call("bce", [0.001], [1])
    yield call("bce", [0.999], [0])
    for _ in range(30):
        labels = range(random.randint(1, 12))
        probabilities = [random.randint(1, 99) / 100 for _ in labels]
        yield call("bce", probabilities, [random.randint(0, 1) for _ in labels])


CHECKS = Checks(
    cases,
    graphs=(
        Graph("p", 0.02, 0.98, lambda p: call("bce", [p], [1])),
        Graph("p", 0.02, 0.98, lambda p: call("bce", [p], [0])),
    ),
)
