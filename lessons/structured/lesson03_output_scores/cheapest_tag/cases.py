from collections.abc import Iterator
from itertools import product
from random import Random

from tutor.kit import Case, Checks, call

CLUES = ("word=porte", "ending=te", "before=il", "before=la")
TAGS = ("ADJ", "NOUN", "VERB")


def cases(random: Random) -> Iterator[Case]:
    clue, pair = "before=il", ["NOUN", "VERB"]
    yield call("cheapest_tag", [clue], pair, {(clue, "NOUN"): 3, (clue, "VERB"): 1})
    yield call("cheapest_tag", [clue], pair, {(clue, "VERB"): -0.5})
    yield call("cheapest_tag", [clue], pair, {(clue, "NOUN"): 0.5})
    yield call("cheapest_tag", [clue], pair, {})
    yield call("cheapest_tag", [], pair, {(clue, "NOUN"): 3})
    yield call("cheapest_tag", [clue], ["VERB"], {(clue, "NOUN"): 1, (clue, "VERB"): 3})
    yield call("cheapest_tag", [clue], pair, {(clue, "NOUN"): 9000, (clue, "VERB"): 5000})
    for _ in range(36):
        known = random.sample(list(product(CLUES, TAGS)), random.randint(4, 9))
        weights = {feature: random.randint(-4, 4) for feature in known}
        yield call("cheapest_tag", random.sample(CLUES, 3), random.sample(TAGS, 3), weights)


def as_cheap(case: Case, got: str, expected: str) -> bool:
    clues, tags, weights = case.args
    costs = {tag: sum(weights.get((clue, tag), 0) for clue in clues) for tag in tags}
    return bool(costs.get(got) == costs[expected])


CHECKS = Checks(cases, accepts=as_cheap)
