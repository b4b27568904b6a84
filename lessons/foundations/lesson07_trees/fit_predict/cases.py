from collections.abc import Iterator
from random import Random

import numpy as np

from tutor.kit import Case, Checks, call

from ...models.arrays import Floats
from ...models.tree import Question


def _has_no_ties(rows: Floats, labels: Floats, depth: int) -> bool:
    """scikit-learn breaks ties between questions at random, which would fail right answers."""
    if not depth or not np.ptp(labels):
        return True
    left = {
        (question := Question(column, value)): question.impurity_left(rows, labels)
        for column in range(rows.shape[1])
        for value in np.unique(rows[:, column])[:-1]
    }
    best, *others = sorted(left, key=left.__getitem__)
    yes = rows[:, best.column] <= best.threshold
    return left[others[0]] - left[best] > 1e-6 and all(
        _has_no_ties(rows[side], labels[side], depth - 1) for side in (yes, ~yes)
    )


def _table(random: Random, count: int) -> list[list[int]]:
    return [list(row) for row in zip(*(random.sample(range(60), count) for _ in "xy"), strict=True)]


def cases(random: Random) -> Iterator[Case]:
    for depth in (2, 1):
        yield call("classify", [[10], [20], [40], [45], [70]], [0, 0, 1, 1, 0], [[42], [90]], depth)
    yield call("classify", [[1], [2], [3], [4], [5]], [0, 1, 0, 1, 0], [[2], [3], [4]], 4)
    yield call("classify", [[10], [10], [10], [20], [20]], [0, 1, 1, 0, 0], [[10], [20], [10]], 2)
    both_sides_split = [1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0]
    yield call("classify", [[x] for x in range(11)], both_sides_split, [[0], [3], [7], [10]], 2)
    rows = [[x] for x in range(7)]
    yield call("classify", rows, [0, 1, 0, 0, 1, 1, 0], rows[::-1], 1)  # entropy cuts elsewhere
    for depth in (1, 2, 3) * 2:
        while True:
            rows = _table(random, 14)
            labels = [int(15 < x < 45 and y > 15) for x, y in rows]
            if any(labels) and _has_no_ties(np.array(rows, float), np.array(labels, float), depth):
                break
        yield call("classify", rows, labels, _table(random, 8), depth)


CHECKS = Checks(cases, needs=("sklearn.tree",))
