"""Cases whose arguments are numpy arrays."""

from random import Random
from typing import Any

import numpy as np

from tutor.kit import Case, call


def on_arrays(function: str, *lists: Any) -> Case:
    """Each list becomes an array, and a failure shows a call that can be typed."""
    shown = ", ".join(f"np.array({each})" for each in lists)
    return call(function, *map(np.array, lists), shown=f"{function}({shown})")


def grid(random: Random, *shape: int) -> Any:
    """Nested lists of small floats."""
    if not shape:
        return random.randint(-30, 30) / 10
    return [grid(random, *shape[1:]) for _ in range(shape[0])]


def sizes(random: Random, count: int) -> list[int]:
    """All different, so that no axis can pass for another."""
    return random.sample(range(2, 7), count)
