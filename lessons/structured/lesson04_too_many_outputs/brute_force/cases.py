from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

from ...models.paths import as_cheap, random_costs, unusual_costs


def cases(random: Random) -> Iterator[Case]:
    yield call("brute_force", [[0, 5], [1, 2]], [[6, 1], [5, 3]])
    yield call("brute_force", [[4, 1]], [[6, 1], [5, 3]])
    yield call("brute_force", [[0, 0], [0, 0]], [[1, 0], [0, 1]])
    for _ in range(30):
        yield call("brute_force", *random_costs(random, random.randint(2, 4), random.randint(2, 3)))
    for word, pair in unusual_costs(random):
        yield call("brute_force", word, pair)


CHECKS = Checks(cases, accepts=as_cheap)
