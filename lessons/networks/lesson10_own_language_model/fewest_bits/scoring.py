"""Bits per character, from probabilities."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

MOST_BITS = 100  # what a probability of 0 costs, so that the score stays a number


def tally(predictions: list[list[float]], answers: list[int]) -> NDArray[Any]:
    rows = np.array(predictions, float)
    given = rows[range(len(answers)), answers] / rows.sum(axis=1)
    return np.column_stack([-np.log2(given.clip(2.0**-MOST_BITS)), np.ones(len(answers))])


def score(totals: NDArray[Any]) -> float:
    return float(totals[0] / totals[1])
