from typing import Any

import numpy as np

from tutor.kit import blank


def add_backward(grad: np.ndarray, a: np.ndarray, b: np.ndarray) -> Any:
    return [blank(grad), blank(grad)]


def multiply_backward(grad: np.ndarray, a: np.ndarray, b: np.ndarray) -> Any:
    return [blank(grad * b), blank(grad * a)]
