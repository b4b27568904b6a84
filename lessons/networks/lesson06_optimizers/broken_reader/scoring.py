"""The share of digits that are read right."""

from typing import Any

import numpy as np


def tally(predictions: list[int], answers: list[int]) -> Any:
    """For each digit, whether it is right, then 1."""
    return np.array([[got == wanted, 1] for got, wanted in zip(predictions, answers, strict=True)])


def score(totals: Any) -> float:
    return float(totals[0] / totals[1])
