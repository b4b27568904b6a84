from typing import Any

import numpy as np

from tutor.kit import blank


def linear(inputs: np.ndarray, weights: np.ndarray, biases: np.ndarray) -> Any:
    products = blank(inputs @ weights)  # (batch, n_out)
    return blank(products + biases)
