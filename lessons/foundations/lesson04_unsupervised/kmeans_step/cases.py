import math
from collections.abc import Iterator
from itertools import permutations, product
from random import Random
from typing import Any

import numpy as np

from tutor.kit import Case, Checks, call

from ...models.kmeans import recentre


def cases(random: Random) -> Iterator[Case]:
    yield call("kmeans_step", [[0, 2], [2, 4]], [[5, 5]])
    yield call("kmeans_step", [[0, 0], [2, 0], [9, 8]], [[0, 1], [5, 5], [7, 7]])
    yield call("kmeans_step", [[1, 2], [3, 2]], [[0, 0], [9, 8]])
    yield call("kmeans_step", [[0, 0], [2, 0], [4, 0]], [[1, 0], [3, 0]])  # a tie
    yield call("kmeans_step", [[0, 0]], [[3, 3], [5, 0]])  # nearest as the crow flies
    yield call("kmeans_step", [[0, 0], [0, 0], [1.5, 1]], [[2, 2]])  # a point twice
    yield call("kmeans_step", [[0, 2], [2, 4]], [[5, 5], [5, 5]])  # a centre twice
    for _ in range(20):
        spots = [list(divmod(spot, 21)) for spot in random.sample(range(21 * 21), 14)]
        yield call("kmeans_step", spots[: random.randint(3, 10)], spots[-random.randint(2, 4) :])


def _nearest(point: list[float], centres: list[list[float]]) -> list[int]:
    distances = [math.dist(point, centre) for centre in centres]
    return [index for index, gap in enumerate(distances) if math.isclose(gap, min(distances))]


def accepts(case: Case, got: Any, _expected: Any) -> bool:
    """The centres may come in any order, and a tied point may join any of its nearest."""
    points, centres = case.args
    for groups in product(*(_nearest(point, centres) for point in points)):
        moved = recentre(np.array(points, float), np.array(groups), np.array(centres, float))
        if any(np.allclose(order, moved, atol=1e-5) for order in permutations(got)):
            return True
    return False


CHECKS = Checks(
    cases,
    accepts=accepts,
    equivalent_mutants=("math.dist(point, centre) -> math.dist(centre, point)",),
)
