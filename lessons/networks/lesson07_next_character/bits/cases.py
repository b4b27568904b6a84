from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, Graph, call


def cases(random: Random) -> Iterator[Case]:
    for probabilities in ([0.5], [1.0], [0.5, 0.125], [0.25, 0.25, 0.5]):
        yield call("bits_per_character", probabilities)
    for _ in range(15):
        size = random.randint(2, 6)
        yield call("bits_per_character", [random.randint(1, 99) / 100 for _ in range(size)])
    yield call("bits_per_character", [0.25] * 2000, shown="bits_per_character([0.25] * 2000)")


CHECKS = Checks(cases, graphs=(Graph("p", 0.02, 1, lambda p: call("bits_per_character", [p])),))
