import numpy as np
from numpy.typing import NDArray


def tally(predictions: list[float], answers: list[float]) -> NDArray[np.float64]:
    """A row for each day: its error, and 1 to count it."""
    errors = np.abs(np.subtract(predictions, answers))
    return np.column_stack([errors, np.ones(len(answers))])


def score(totals: NDArray[np.float64]) -> float:
    return float(totals[0] / totals[1])
