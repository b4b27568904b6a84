from typing import Any

import numpy as np

from tutor.kit import blank


def matmul_backward(grad: np.ndarray, x: np.ndarray, w: np.ndarray) -> Any:
    grad_x = blank(grad @ w.T)  # (batch, n_in)
    grad_w = blank(x.T @ grad)  # (n_in, n_out)
    return [grad_x, grad_w]


def relu_backward(grad: np.ndarray, x: np.ndarray) -> Any:
    return [blank(grad * (x > 0))]
