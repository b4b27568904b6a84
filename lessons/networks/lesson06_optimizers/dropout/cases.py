from collections.abc import Iterator
from random import Random
from typing import Any

from tutor.kit import Case, Checks, call

from ...models.array_cases import grid, sizes


def _case(x: Any, draws: Any, p: float, training: bool, function: str = "dropout") -> Case:
    if function == "gradient":
        tensors = f"torch.tensor({x}, requires_grad=True), torch.tensor({draws})"
        shown = f"dropout({tensors}, {p}, {training}).sum().backward()"
    else:
        shown = f"dropout(torch.tensor({x}), torch.tensor({draws}), {p}, {training})"
    return call(function, x, draws, p, training, shown=shown)


def cases(random: Random) -> Iterator[Case]:
    yield _case([3.0, 6.0], [0.1, 0.9], 0.25, True)
    yield _case([3.0, 6.0], [0.1, 0.9], 0.25, False)
    yield _case([3.0, -6.0], [0.5, 0.25], 0.5, True)
    yield _case([3.0, -6.0], [0.0, 0.75], 0.0, True)
    for _ in range(10):
        rows, columns = sizes(random, 2)
        draws = [[random.randrange(8) / 8 for _ in range(columns)] for _ in range(rows)]
        p = random.choice([0.1, 0.2, 0.8])
        yield _case(grid(random, rows, columns), draws, p, random.random() < 0.8)
    yield _case([3.0, 6.0], [0.1, 0.9], 0.25, True, "gradient")


CHECKS = Checks(cases, needs=("torch",), learning_curve="fit_a_curve")
