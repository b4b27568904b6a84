from typing import Any

import numpy as np

from tutor.kit import blank


def relu(x: np.ndarray) -> Any:
    return blank(np.maximum(x, 0))


def network(
    inputs: np.ndarray, w1: np.ndarray, b1: np.ndarray, w2: np.ndarray, b2: np.ndarray
) -> Any:
    hidden = blank(relu(inputs @ w1 + b1))  # (batch, n_hidden)
    return blank(hidden @ w2 + b2)  # (batch, n_out)
