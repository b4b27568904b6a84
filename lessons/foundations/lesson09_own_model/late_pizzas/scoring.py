"""Accuracy: the share of predictions that are right."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def tally(predictions: list[int], answers: list[int]) -> NDArray[Any]:
    """For each row, whether it is right, then 1."""
    return np.column_stack([np.equal(predictions, answers), np.ones(len(answers))])


def score(totals: NDArray[Any]) -> float:
    right, rows = totals
    return float(right / rows)
