from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, Graph, Tolerance, call


def cases(random: Random) -> Iterator[Case]:
    for z in (-2.0, -0.5, 0.0, 2.0, -1000.0, 1000.0, -710.0, 710.0, -1e300, 1e300):
        yield call("stable_sigmoid", z)
    for z in (10.5, -10.5, -15.0, -20.5, -30.0):
        yield call("stable_sigmoid", z)
    for reach in (8, 5000):
        for _ in range(12):
            yield call("stable_sigmoid", round(random.uniform(-reach, reach), 2))


CHECKS = Checks(
    cases,
    graphs=(Graph("z", -6, 6, lambda z: call("stable_sigmoid", z)),),
    equivalent_mutants=("z >= 0 -> z > 0", "z >= 0 -> z >= 1"),
    # Tiny values count, down to what 1 - p can still tell from 0.
    tolerance=Tolerance(relative=1e-5, absolute=1e-15),
)
