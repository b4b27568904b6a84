from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

Batch = tuple[list[list[list[int]]], list[list[int]]]

SMALL: list[Batch] = [
    ([[[2], [4], [9]]], [[1, 1, 0]]),
    ([[[1, 2], [3, 6], [9, 9]]], [[1, 1, 0]]),
    ([[[2], [4]], [[5], [9]]], [[1, 1], [1, 0]]),
    ([[[9], [2], [2], [5]]], [[0, 1, 1, 1]]),
    ([[[0], [4], [9]]], [[1, 1, 0]]),
]
WITH_AN_EMPTY_TEXT: list[Batch] = [
    ([[[7], [9]]], [[0, 0]]),
    ([[[1, 2], [3, 6]], [[9, 9], [9, 9]]], [[1, 1], [0, 0]]),
]


def _batch(random: Random) -> Batch:
    texts, length, dim = (random.randint(1, 5) for _ in range(3))
    vectors = [
        [[random.randint(-9, 9) for _ in range(dim)] for _ in range(length)] for _ in range(texts)
    ]
    sizes = [random.randint(1, length) for _ in range(texts)]
    return vectors, [[1] * size + [0] * (length - size) for size in sizes]


def cases(random: Random) -> Iterator[Case]:
    batches = SMALL + [_batch(random) for _ in range(12)]
    for vectors, mask in batches:
        yield call("masked_mean", vectors, mask)
    for vectors, mask in WITH_AN_EMPTY_TEXT:
        yield call("with_an_empty_text", vectors, mask, shown=f"masked_mean({vectors}, {mask})")
    for vectors, mask in batches:
        yield call("gradient_of_masked_mean", vectors, mask)


CHECKS = Checks(cases, needs=("torch",))
