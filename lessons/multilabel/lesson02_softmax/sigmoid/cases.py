import math
from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, Graph, call


def cases(random: Random) -> Iterator[Case]:
    for z in (2.0, 0.0, -2.0):
        yield call("sigmoid", z)
    yield call("decide", [2.0, -1.0])
    yield call("decide", [0.3])
    yield call("decide", [0.0])
    yield call("decide", [0.0], 0.5)
    yield call("decide", [1.0], 0.9)
    yield call("decide", [-1.0], 0.2)
    yield call("decide", [0.01, -0.01])
    yield call("decide", [1.0, -1.0, 1.0, 1.0])
    yield call("decide", [], 0.25)
    for _ in range(15):
        yield call("sigmoid", round(random.uniform(-8, 8), 2))
    for _ in range(15):
        threshold = random.randint(1, 19) / 20
        tie = math.log(threshold / (1 - threshold))
        # Scores keep clear of the tie, where rounding could tip a right answer either way.
        gaps = [random.choice((-1, 1)) * random.uniform(0.1, 3) for _ in range(12)]
        scores = [round(tie + gap, 1) for gap in gaps[: random.randint(1, 12)]]
        yield call("decide", scores, threshold)


CHECKS = Checks(cases, graphs=(Graph("z", -6, 6, lambda z: call("sigmoid", z)),))
