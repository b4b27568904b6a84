from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

WORDS = ("le", "les", "virus", "lait", "de")


def cases(random: Random) -> Iterator[Case]:
    for text in (["le"], ["le", "le", "le"], ["de"], []):
        yield call("tf_idf", "le", text, [["le"], ["de"], ["de"]])
    for corpus in ([["le"]], [["de"]], [["le", "le"], ["de"]]):
        yield call("tf_idf", "le", ["le"], corpus)
    for _ in range(20):
        sizes = [random.randint(1, 6) for _ in range(random.randint(3, 7))]
        text, *texts = (random.choices(WORDS, k=size) for size in sizes)
        yield call("tf_idf", random.choice(text), text, texts)


CHECKS = Checks(cases, keeps_arguments=True)
