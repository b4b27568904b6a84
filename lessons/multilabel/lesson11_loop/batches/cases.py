from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    for sizes in ((4, 2, 0), (5, 2, 0), (4, 2, 1), (3, 1, 0), (3, 8, 1), (1, 1, 0)):
        yield call("shuffled_batches", *sizes)
    for _ in range(20):
        n, batch_size = random.randint(6, 20), random.randint(2, 6)
        yield call("shuffled_batches", n, batch_size, random.randrange(100))


CHECKS = Checks(cases)
