from typing import Any

import numpy as np

from tutor.kit import blank


def bias_backward(grad: np.ndarray, x: np.ndarray, bias: np.ndarray) -> Any:
    grad_x = blank(grad)  # (batch, n_out)
    grad_bias = blank(grad.sum(axis=0))  # (n_out,)
    return [grad_x, grad_bias]
