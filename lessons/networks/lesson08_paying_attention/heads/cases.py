from collections.abc import Iterator
from math import prod
from random import Random

from tutor.kit import Case, Checks, call


def _numbered(shape: tuple[int, ...]) -> str:
    return f"torch.arange({prod(shape)}.0).reshape{shape}"


def cases(random: Random) -> Iterator[Case]:
    splits = [((1, 2, 4), 2), ((1, 3, 2), 2), ((2, 3, 6), 3), ((3, 2, 8), 2), ((2, 4, 3), 1)]
    joins = [(1, 2, 2, 2), (1, 2, 3, 1), (2, 3, 4, 2), (3, 1, 2, 4)]
    for shape, heads in splits:
        yield call("split_heads", shape, heads, shown=f"split_heads({_numbered(shape)}, {heads})")
    for sizes in joins:
        yield call("join_heads", sizes, shown=f"join_heads({_numbered(sizes)})")
    shown = "join_heads(split_heads(torch.ones(1, 2, 4, requires_grad=True), 2)).requires_grad"
    yield call("keeps_gradients", shown=shown)


CHECKS = Checks(
    cases,
    needs=("torch",),
    equivalent_mutants=(
        "cut.transpose(1, 2) -> cut.transpose(2, 1)",
        "x.transpose(1, 2) -> x.transpose(2, 1)",
    ),
)
