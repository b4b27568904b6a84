from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    for length in (2, 3, 4, 10, 16, 33):
        yield call("causal_mask", length)
    yield call("on_one_place", 1, shown="causal_mask(1)")
    yield call("kind", 2, shown="str(causal_mask(2).dtype)")


CHECKS = Checks(cases, needs=("torch",), learning_curve="learn_to_predict")
