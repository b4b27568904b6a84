from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

WORDS = ("virus", "vaccins", "gene", "a", "h5n1", "ananas", "lait")


def cases(random: Random) -> Iterator[Case]:
    for word, n in (("le", 2), ("le", 3), ("le", 4), ("le", 5), ("virus", 4), ("ananas", 3)):
        yield call("char_ngrams", word, n)
    for _ in range(20):
        yield call("char_ngrams", random.choice(WORDS), random.randint(1, 6))


CHECKS = Checks(cases)
