from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def _steps(ids: list[list[int]], targets: list[list[int]], times: int) -> Case:
    shown = f"repeat_training_step({ids=}, {targets=}, {times=})"
    return call("repeat_training_step", ids, targets, times, shown=shown)


def cases(random: Random) -> Iterator[Case]:
    for times in (1, 2, 3):
        yield _steps([[2, 3]], [[1]], times)
    for _ in range(12):
        texts, labels = range(random.randint(1, 4)), range(random.randint(1, 3))
        ids = [[random.randint(1, 5), random.randint(1, 5), random.randint(0, 5)] for _ in texts]
        yield _steps(ids, [[random.randint(0, 1) for _ in labels] for _ in texts], 3)


CHECKS = Checks(cases, needs=("torch",), learning_curve="learning_curve")
