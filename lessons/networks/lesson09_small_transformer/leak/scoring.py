"""Bits per character, from raw scores."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def tally(predictions: list[list[float]], answers: list[int]) -> NDArray[Any]:
    scores = np.array(predictions, float)
    scores -= scores.max(axis=1, keepdims=True)
    costs = np.log(np.exp(scores).sum(axis=1)) - scores[range(len(answers)), answers]
    return np.column_stack([costs / np.log(2), np.ones(len(answers))])


def score(totals: NDArray[Any]) -> float:
    return float(totals[0] / totals[1])
