"""Weighted F1: each label's F1, weighted by how many texts have that label."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def tally(predictions: list[list[int]], answers: list[list[int]]) -> NDArray[Any]:
    """(texts, 3, labels): true positives, predicted labels and actual ones."""
    predicted, actual = np.array(predictions, dtype=int), np.array(answers)
    return np.stack([predicted * actual, predicted, actual], axis=1)


def by_label(totals: NDArray[Any]) -> list[float]:
    true_positives, predicted, actual = totals
    return list(2 * true_positives / np.maximum(predicted + actual, 1))


def score(totals: NDArray[Any]) -> float:
    return float(np.average(by_label(totals), weights=totals[2]))
