from collections.abc import Iterator
from itertools import product
from random import Random

from tutor.kit import Case, Checks, call

WORDS = ("garde", "porte")
TAGS = ("NOUN", "VERB")


def cases(random: Random) -> Iterator[Case]:
    states = list(product(("START", *TAGS), WORDS))
    always_verb = dict.fromkeys(states, "VERB")
    yield call("roll_in", list(WORDS), list(TAGS), always_verb)
    yield call("roll_in", [], [], {})
    yield call("roll_in", ["porte"], ["NOUN"], {("START", "porte"): "VERB"})
    for _ in range(30):
        size = random.randint(2, 5)
        policy = {state: random.choice(TAGS) for state in states}
        yield call("roll_in", random.choices(WORDS, k=size), random.choices(TAGS, k=size), policy)


CHECKS = Checks(cases)
