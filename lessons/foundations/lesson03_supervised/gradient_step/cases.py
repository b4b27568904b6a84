from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    yield call("gradient_step", 0, 0, [2], [10], 0.1)
    yield call("gradient_step", 3, 10, [2], [15], 0.1)
    yield call("gradient_step", 2, 1, [1, 2], [3, 5], 0.1)
    yield call("gradient_step", 3, 10, [1, 2, 3, 4, 5], [11, 16, 20, 22, 27], 0.01)
    yield call("gradient_step", 1, 2, [3, 3, 0.5], [9, 9, 4.5], 0.001)
    yield call("gradient_step", 1, 0, [-2, 4], [-7, 3], 0.1)
    for _ in range(20):
        xs = [random.randint(1, 9) for _ in range(random.randint(1, 6))]
        w, b = (round(random.uniform(-5, 10), 1) for _ in range(2))
        ys = [random.randint(5, 40) for _ in xs]
        yield call("gradient_step", w, b, xs, ys, random.choice((0.01, 0.03, 0.1, 0.5)))


CHECKS = Checks(cases, equivalent_mutants=("zip(errors, xs) -> zip(xs, errors)",))
