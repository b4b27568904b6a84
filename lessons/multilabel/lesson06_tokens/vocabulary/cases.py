from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

WORDS = ("le", "virus", "Vache", "vache", "étude", "12", "GÈNE", "h5n1", "l'eau")


def cases(random: Random) -> Iterator[Case]:
    for texts in (["le"], ["un chat"], ["le le"], ["Le"], ["le, le."], ["le", "un"], ["", "?"], []):
        yield call("build_vocabulary", texts)
    for _ in range(20):
        sentences = (random.choices(WORDS, k=4) for _ in range(random.randint(1, 3)))
        yield call("build_vocabulary", [random.choice(" ,-\n").join(each) for each in sentences])


CHECKS = Checks(cases)
