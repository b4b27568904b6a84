from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

Trial = tuple[tuple[int, int, int], list[list[int]]]

SMALL: list[Trial] = [
    ((4, 3, 2), [[2, 3]]),
    ((4, 3, 2), [[2, 3, 0, 0]]),
    ((4, 3, 2), [[1, 2, 3], [2, 0, 0]]),
    ((4, 3, 2), [[3, 3, 2, 0]]),
]


def _trial(random: Random) -> Trial:
    n_tokens, length = random.randint(3, 8), random.randint(2, 6)
    sizes = [random.randint(1, length) for _ in range(random.randint(1, 4))]
    ids = [
        [random.randrange(1, n_tokens) if place < size else 0 for place in range(length)]
        for size in sizes
    ]
    return (n_tokens, random.randint(2, 4), random.randint(1, 4)), ids


def cases(random: Random) -> Iterator[Case]:
    trials = SMALL + [_trial(random) for _ in range(10)]
    for function in ("classifier_scores", "classifier_gradients"):
        for sizes, ids in trials:
            yield call(function, sizes, ids, shown=f"{function}({sizes=}, {ids=})")


CHECKS = Checks(cases, needs=("torch",))
