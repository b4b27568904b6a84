from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    yield call("neuron_gradient", 2, 1, 3, 5)
    yield call("neuron_gradient", -2, 1, 3, 5)
    yield call("neuron_gradient", 1, -3, 3, 5)
    yield call("neuron_gradient", 0.5, -1.0, 3.0, 2.0)
    for _ in range(20):
        yield call("neuron_gradient", *(random.randint(-12, 12) / 4 for _ in range(4)))


CHECKS = Checks(cases)
