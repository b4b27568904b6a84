from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

from ...models.array_cases import grid

# Four layers that can be followed by hand, and of which no two may be swapped. As in probe.py.
LAYERS = "lambda v: 10 * v, lambda v: v * v, lambda v: v + 1, lambda v: v - 2"


def cases(random: Random) -> Iterator[Case]:
    inputs = [[[[0.0]]], [[[1.0]]], *(grid(random, 2, 2, 3) for _ in range(3))]
    for x in inputs:
        yield call("block", x, shown=f"block(torch.tensor({x}), {LAYERS})")
    for x in inputs:
        yield call("gradient_of_block", x)


CHECKS = Checks(cases, needs=("torch",), learning_curve="learn_through_twelve")
