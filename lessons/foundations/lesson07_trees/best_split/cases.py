import math
from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from tutor.kit import Case, Checks, call

from ...models.tree import Question


def cases(random: Random) -> Iterator[Case]:
    yield call("best_split", [10, 20, 30], [0, 0, 1])
    yield call("best_split", [10, 20, 30, 40, 50], [0, 0, 1, 1, 0])
    yield call("best_split", [10, 20, 30], [0, 1, 0])  # a tie
    yield call("best_split", [30, 10, 20, 10], [1, 0, 1, 1])
    yield call("best_split", [10, 20, 30, 40], [1, 1, 1, 1])  # nothing to gain
    yield call("best_split", [10, 10, 20, 20], [0, 1, 0, 1])
    yield call("best_split", [-0.5, -0.25, 0.25], [1, 0, 0])
    for _ in range(25):
        values = [*random.sample(range(1, 15), 2), *random.choices(range(1, 15), k=8)]
        values = values[: random.randint(4, 10)]
        yield call("best_split", values, random.choices((0, 1), k=len(values)))


def accepts(case: Case, got: Any, expected: Any) -> bool:
    """Any threshold that really splits the values and leaves the least impurity."""
    values, labels = (np.array(column, float) for column in case.args)
    threshold, claimed = got
    left = Question(0, threshold).impurity_left(values[:, None], labels)
    lowest = all(math.isclose(found, expected[1], abs_tol=1e-6) for found in (claimed, left))
    return lowest and bool(values.min() <= threshold < values.max())


CHECKS = Checks(cases, accepts=accepts, equivalent_mutants=("1 - share -> share - 1",))
