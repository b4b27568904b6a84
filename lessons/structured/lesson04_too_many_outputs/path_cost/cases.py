from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

from ...models.paths import random_costs, unusual_costs


def cases(random: Random) -> Iterator[Case]:
    yield call("path_cost", [0, 1], [[0, 5], [7, 2]], [[6, 1], [5, 3]])
    yield call("path_cost", [1], [[0, 5]], [[6, 1], [5, 3]])
    for _ in range(25):
        words, tags = random.randint(1, 5), random.randint(2, 3)
        path = random.choices(range(tags), k=words)
        yield call("path_cost", path, *random_costs(random, words, tags, low=-3))
    for word, pair in unusual_costs(random):
        yield call("path_cost", random.choices(range(len(pair)), k=len(word)), word, pair)


CHECKS = Checks(cases)
