import random

from tutor.kit import alternative, mistake

from .solution import shuffled_batches

Batches = list[list[int]]


def _order(n: int, seed: int) -> list[int]:
    return shuffled_batches(n, n, seed)[0]


@mistake("last-dropped")
def full_only(n: int, batch_size: int, seed: int) -> Batches:
    return shuffled_batches(n, batch_size, seed)[: n // batch_size]


@mistake("not-shuffled")
def in_order(n: int, batch_size: int, seed: int) -> Batches:
    return [list(range(n))[start : start + batch_size] for start in range(0, n, batch_size)]


@mistake("overlapping")
def sliding(n: int, batch_size: int, seed: int) -> Batches:
    return [_order(n, seed)[start : start + batch_size] for start in range(n)]


@mistake("slice-end")
def up_to_the_size(n: int, batch_size: int, seed: int) -> Batches:
    return [_order(n, seed)[start:batch_size] for start in range(0, n, batch_size)]


@mistake("seed-ignored")
def always_zero(n: int, batch_size: int, seed: int) -> Batches:
    return shuffled_batches(n, batch_size, 0)


@alternative()
def off_the_top(n: int, batch_size: int, seed: int) -> Batches:
    random.seed(seed)
    left, batches = list(range(n)), []
    random.shuffle(left)
    while left:
        batches.append(left[:batch_size])
        del left[:batch_size]
    return batches
