from collections.abc import Iterator
from itertools import product
from random import Random

from tutor.kit import Case, Checks, call

from ...models.paths import random_costs, unusual_costs

Beam = list[tuple[int, list[int]]]


def cases(random: Random) -> Iterator[Case]:
    pair_costs = [[6, 1], [5, 3]]
    yield call("beam_step", [(10, [0])], [1, 2], pair_costs, 1)
    yield call("beam_step", [(10, [0, 1]), (11, [1, 0])], [1, 2], pair_costs, 2)
    yield call("beam_step", [(10, [1])], [0, 2], pair_costs, 1)
    yield call("beam_step", [(10, [0])], [1, 2], pair_costs, 3)
    # The beam may narrow, and its dearer path may have the cheapest extension.
    yield call("beam_step", [(10, [1, 1]), (11, [1, 0])], [1, 2], pair_costs, 1)
    # Equal totals are different extensions, and the cut may fall among them.
    yield call("beam_step", [(10, [0]), (10, [1])], [1, 1], [[2, 2], [2, 2]], 3)
    for _ in range(30):
        tags = random.randint(2, 3)
        (costs,), pairs = random_costs(random, 1, tags)
        paths = random.sample(list(product(range(tags), repeat=3)), random.randint(1, 3))
        beam = sorted((random.randint(1, 9), list(path)) for path in paths)
        yield call("beam_step", beam, costs, pairs, random.randint(len(beam), 4))
    for word, pair in unusual_costs(random):
        beam_so_far = sorted((total, [tag]) for tag, total in enumerate(word[0]))
        yield call("beam_step", beam_so_far, word[1], pair, 2)


def as_good(case: Case, got: Beam, expected: Beam) -> bool:
    """Different extensions, rightly priced and as cheap as the expected ones, in any order."""
    beam, costs, pair_costs, _ = case.args
    prices = {
        (*path, tag): total + pair_costs[path[-1]][tag] + cost
        for total, path in beam
        for tag, cost in enumerate(costs)
    }
    kept = {tuple(path): total for total, path in got}
    return (
        len(got) == len(expected)
        and kept.items() <= prices.items()
        and sorted(kept.values()) == [total for total, _ in expected]
    )


CHECKS = Checks(cases, accepts=as_good)
