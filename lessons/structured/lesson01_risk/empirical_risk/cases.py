from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

TAGS = ("NOUN", "VERB", "ADJ")


def cases(random: Random) -> Iterator[Case]:
    yield call("zero_one", "NOUN", "NOUN")
    yield call("zero_one", "NOUN", "VERB")
    yield call("zero_one", "VERB", "NOUN")
    # Tags that look alike are different all the same.
    yield call("zero_one", "X", "AUX")
    yield call("zero_one", "AUX", "X")
    yield call("zero_one", "ADJ", "ADV")
    yield call("empirical_risk", ["NOUN"] * 3, ["NOUN", "VERB", "NOUN"])
    yield call("empirical_risk", ["VERB"], ["NOUN"])
    yield call("empirical_risk", ["NOUN", "VERB"], ["NOUN", "VERB"])
    yield call("empirical_risk", ["NOUN", "VERB"], ["VERB", "NOUN"])
    for _ in range(25):
        size = random.randint(1, 9)
        yield call("empirical_risk", random.choices(TAGS, k=size), random.choices(TAGS, k=size))


CHECKS = Checks(
    cases,
    # The 0-1 loss is the same either way round.
    equivalent_mutants=(
        "zero_one(a, t) -> zero_one(t, a)",
        "zip(answers, truths) -> zip(truths, answers)",
    ),
)
