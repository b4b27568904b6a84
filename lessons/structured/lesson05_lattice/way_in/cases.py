from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

from ...models.paths import random_costs, unusual_costs


def cases(random: Random) -> Iterator[Case]:
    yield call("way_in", [2, 3], [[6, 1], [2, 3]], 0, 10)
    yield call("way_in", [1, 9], [[6, 4], [2, 3]], 1, 10)
    yield call("way_in", [1, 2], [[2, 0], [1, 0]], 0, 5)
    for _ in range(30):
        tags = random.randint(2, 4)
        (best,), pair_costs = random_costs(random, 1, tags)
        yield call("way_in", best, pair_costs, random.randrange(tags), random.randint(-3, 9))
    for word, pair in unusual_costs(random):
        yield call("way_in", word[0], pair, random.randrange(len(pair)), word[1][0])


def as_short(case: Case, got: tuple[int, int], expected: tuple[int, int]) -> bool:
    best, pair_costs, tag, word_cost = case.args
    ways = [(total + pair_costs[p][tag] + word_cost, p) for p, total in enumerate(best)]
    return got[0] == expected[0] and tuple(got) in ways


CHECKS = Checks(cases, accepts=as_short)
