from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    for sizes in [(5, 3, 2), *(tuple(random.sample(range(2, 30), 3)) for _ in range(5))]:
        yield call("classifier_layers", sizes, shown=f"classifier_layers({sizes=})")
    for sizes in ((200, 16, 12), (1000, 64, 12)):
        yield call("classifier_start", sizes, shown=f"classifier_start({sizes=})")


CHECKS = Checks(cases, needs=("torch",))
