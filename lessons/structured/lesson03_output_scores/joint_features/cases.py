from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

WORDS = ("le", "la", "il", "à", "garde", "ferme", "porte", "chat", "souvent", "jardin")


def cases(random: Random) -> Iterator[Case]:
    yield call("features", ["la", "porte"], 1, "NOUN")
    yield call("features", ["il", "porte"], 0, "NOUN")
    yield call("features", ["à"], 0, "ADP")
    yield call("features", ["la", "porte", "la"], 2, "DET")
    for _ in range(25):
        words = random.choices(WORDS, k=random.randint(1, 5))
        tag = random.choice(("DET", "NOUN", "VERB"))
        yield call("features", words, random.randrange(len(words)), tag)


def in_any_order(case: Case, got: list[list[str]], expected: list[list[str]]) -> bool:
    pairs = [tuple(feature) for feature in got]
    return len(got) == len(expected) and all(tuple(feature) in pairs for feature in expected)


CHECKS = Checks(cases, accepts=in_any_order)
