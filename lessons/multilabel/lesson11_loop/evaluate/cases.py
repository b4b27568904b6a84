from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

Rows = list[list[int]]
Trial = tuple[Rows, Rows, float]

SMALL: list[Trial] = [
    ([[2, -2]], [[1, 0]], 0.5),
    ([[0, -1]], [[1, 1]], 0.2),
    ([[0, 1]], [[1, 1]], 0.5),
    ([[2, 2], [2, -2]], [[1, 0], [1, 1]], 0.5),
    ([[-2, -2]], [[1, 0]], 0.5),
]


def _trial(random: Random) -> Trial:
    texts, labels = range(random.randint(3, 6)), range(random.randint(2, 4))
    targets = [[random.randint(0, 1) for _ in labels] for _ in texts]
    targets[0][0] = 1
    scores = [[random.randint(-3, 3) for _ in labels] for _ in texts]
    return scores, targets, random.choice((0.2, 0.5, 0.8))


def cases(random: Random) -> Iterator[Case]:
    trials = SMALL + [_trial(random) for _ in range(12)]
    for scores, _targets, threshold in trials:
        shown = f"predict_from({scores=}, {threshold=})"
        yield call("predict_from", scores, threshold, shown=shown)
    for scores, targets, threshold in trials:
        shown = f"evaluate_from({scores=}, {targets=}, {threshold=})"
        yield call("evaluate_from", scores, targets, threshold, shown=shown)


# A divisor of 1 means that there is no hit, so the F1 is 0 either way.
CHECKS = Checks(cases, needs=("torch",), equivalent_mutants=("min=1 -> min=2",))
