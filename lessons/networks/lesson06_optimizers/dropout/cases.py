from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

from ...models.array_cases import grid, sizes
from ...models.tensor_cases import on_tensors


def cases(random: Random) -> Iterator[Case]:
    yield on_tensors("dropout", [3.0, 6.0], [0.1, 0.9], 0.25, True)
    yield on_tensors("dropout", [3.0, 6.0], [0.1, 0.9], 0.25, False)
    yield on_tensors("dropout", [3.0, -6.0], [0.5, 0.25], 0.5, True)
    yield on_tensors("dropout", [3.0, -6.0], [0.0, 0.75], 0.0, True)
    for _ in range(10):
        rows, columns = sizes(random, 2)
        draws = [[random.randrange(8) / 8 for _ in range(columns)] for _ in range(rows)]
        p = random.choice([0.1, 0.2, 0.8])
        yield on_tensors("dropout", grid(random, rows, columns), draws, p, random.random() < 0.8)
    yield call("gradient_of_dropout", [3.0, 6.0], [0.1, 0.9], 0.25, True)


CHECKS = Checks(cases, needs=("torch",), learning_curve="fit_a_curve")
