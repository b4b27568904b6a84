from collections.abc import Iterator
from math import isclose
from random import Random

from tutor.kit import Case, Checks, call

CLINIC = [[0, 1000], [1, 0]]


def cases(random: Random) -> Iterator[Case]:
    yield call("least_loss", [0.99, 0.01], CLINIC)
    yield call("least_loss", [0.9999, 0.0001], CLINIC)
    yield call("least_loss", [0.25, 0.75], [[0, 1], [1, 0]])
    yield call("least_loss", [0.75, 0.25], [[0, 3], [1, 0]])
    # Either side of the turning point, where rounding the expected losses makes a false tie.
    yield call("least_loss", [0.999001, 0.000999], CLINIC)
    yield call("least_loss", [0.999, 0.001], CLINIC)
    yield call("least_loss", [0.0, 1.0], CLINIC)
    yield call("least_loss", [0.5, 0.5], [[0, 90_000], [50_000, 0]])
    yield call("least_loss", [1.0], [[0]])
    for _ in range(36):
        labels = range(random.randint(2, 4))
        cuts = [0, *sorted(random.sample(range(1, 20), len(labels) - 1)), 20]
        chances = [(cuts[label + 1] - cuts[label]) / 20 for label in labels]
        losses = [[0 if a == t else random.randint(1, 20) for t in labels] for a in labels]
        yield call("least_loss", chances, losses)


def as_safe(case: Case, got: int, expected: int) -> bool:
    chances, losses = case.args
    risks = {
        answer: sum(p * loss for p, loss in zip(chances, row, strict=True))
        for answer, row in enumerate(losses)
    }
    return got in risks and isclose(risks[got], risks[expected])


CHECKS = Checks(
    cases, accepts=as_safe, equivalent_mutants=("zip(chances, row) -> zip(row, chances)",)
)
