from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import Any

from tutor.kit import Case, Checks, call

EXAMPLES = (
    ([0.3, 0.1], [1, 0], [0.05, 0.2, 0.5]),
    ([0.9, 0.6, 0.4], [1, 0, 0], [0.2, 0.7, 0.5]),
    ([0.5, 0.8], [0, 1], [0.3, 0.5]),
    ([0.9, 0.4, 0.3, 0.1], [1, 0, 1, 0], [0.05, 0.2, 0.5]),
    ([0.9, 0.6, 0.6, 0.3, 0.3], [0, 0, 0, 1, 0], [0.95, 0.2]),
    ([0.2], [1], [0.6]),
    ([0.2, 0.1], [1, 0], [0.6, 0.4]),
    ([0.8, 0.2], [1, 0], [0.9, 0.3, 0.6]),
    ([0.4, 0.7], [1, 1], [0.5, 0.5, 0.1]),
    ([0.1, 0.3], [1, 1], [0.2, 0.0]),
)


def cases(random: Random) -> Iterator[Case]:
    for example in EXAMPLES:
        yield call("choose_threshold", *example)
    for size in [*[5] * 12, *[30] * 12]:
        probs = [random.randint(1, 19) / 20 for _ in range(size)]
        targets = [int(random.random() < p * p) for p in probs]
        targets[random.randrange(size)] = 1
        candidates = [twentieths / 20 for twentieths in random.sample(range(1, 20), 5)]
        yield call("choose_threshold", probs, targets, candidates)


def _as_good(case: Case, got: Any, expected: Any) -> bool:
    probs, targets, candidates = case.args

    def f1(threshold: float) -> Fraction:
        given = [target for p, target in zip(probs, targets, strict=True) if p > threshold]
        return Fraction(2 * sum(given), len(given) + sum(targets))

    return any(abs(got - each) < 1e-6 and f1(each) == f1(expected) for each in candidates)


CHECKS = Checks(
    cases,
    accepts=_as_good,
    equivalent_mutants=(
        "2 * hits -> 3 * hits",
        "f1 > best_f1 -> f1 >= best_f1",
        "zip(decisions, targets) -> zip(targets, decisions)",
    ),
)
