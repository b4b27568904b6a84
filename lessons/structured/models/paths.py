"""Paths and their costs in plain lists, as the exercises hold them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import isclose
from random import Random

from tutor.kit import Case

Grid = Sequence[Sequence[float]]


def path_cost(path: Sequence[int], word: Grid, pair: Grid) -> float:
    words = sum(word[position][tag] for position, tag in enumerate(path))
    return words + sum(pair[before][tag] for before, tag in pairwise(path))


def ranked_paths(word: Grid, pair: Grid) -> list[tuple[int, ...]]:
    """Brute force: every path, cheapest first."""
    paths = product(range(len(pair)), repeat=len(word))
    return sorted(paths, key=lambda path: path_cost(path, word, pair))


def random_costs(random: Random, words: int, tags: int, low: int = 0) -> tuple[Grid, Grid]:
    """Word costs and pair costs: whole numbers from `low` to 9."""
    rows = [[random.randint(low, 9) for _ in range(tags)] for _ in range(words + tags)]
    return rows[:words], rows[words:]


def unusual_costs(random: Random) -> Iterator[tuple[Grid, Grid]]:
    """Small lattices with a single tag, then with negative, fractional and large costs."""
    yield random_costs(random, 3, 1)
    for shift, scale in product((-10, 1), (1 / 16, 5000)):
        word, pair = (
            [[(cost + shift) * scale for cost in row] for row in grid]
            for grid in random_costs(random, 4, 3)
        )
        yield word, pair


def is_path(path: object, words: int, tags: int) -> bool:
    return (
        isinstance(path, list | tuple)
        and len(path) == words
        and all(tag in range(tags) for tag in path)
    )


def as_cheap(case: Case, got: list[int], expected: list[int]) -> bool:
    """Whether `got` ties with the expected path."""
    word, pair = case.args
    return is_path(got, len(word), len(pair)) and isclose(
        path_cost([*map(int, got)], word, pair), path_cost(expected, word, pair)
    )
