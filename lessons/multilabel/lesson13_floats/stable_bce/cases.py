from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, Graph, call


def cases(random: Random) -> Iterator[Case]:
    for z, target in ((2.0, 1), (2.0, 0), (0.0, 1), (-2.0, 1), (40.0, 0)):
        yield call("stable_bce", [z], [target])
    yield call("stable_bce", [0.0, 0.5], [1, 0])
    for z, target in ((1000.0, 0), (-1000.0, 1), (1000.0, 1), (-1000.0, 0), (1e30, 0)):
        yield call("stable_bce", [z], [target])
    for z, target in ((10.5, 1), (-10.5, 0), (-25.0, 1)):
        yield call("stable_bce", [z], [target])
    yield call("stable_bce", [3.0, 3.0, 3.0], [1, 0, 0])
    for reach in (5, 2000):
        for _ in range(12):
            labels = range(random.randint(1, 12))
            scores = [round(random.uniform(-reach, reach), 1) for _ in labels]
            yield call("stable_bce", scores, [random.randint(0, 1) for _ in labels])


CHECKS = Checks(cases, graphs=(Graph("z", -6, 6, lambda z: call("stable_bce", [z], [1])),))
