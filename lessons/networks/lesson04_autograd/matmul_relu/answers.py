from typing import Any

import numpy as np

from tutor.kit import alternative, mistake


@mistake("untransposed", of="matmul_backward")
def as_for_numbers(grad: Any, x: Any, w: Any) -> Any:
    return [grad @ w, x @ grad]


@mistake("on-its-side", of="matmul_backward")
def transposed(grad: Any, x: Any, w: Any) -> Any:
    return [grad @ w.T, grad.T @ x]


@mistake("all-through", of="relu_backward")
def ungated(grad: Any, x: Any) -> Any:
    return [grad]


@mistake("gradient-clipped", of="relu_backward")
def relu_of_the_gradient(grad: Any, x: Any) -> Any:
    return [np.maximum(grad, 0)]


@mistake("times-output", of="relu_backward")
def times_relu(grad: Any, x: Any) -> Any:
    return [grad * np.maximum(x, 0)]


@mistake("on-at-zero", of="relu_backward")
def through_the_corner(grad: Any, x: Any) -> Any:
    return [grad * (x >= 0)]


@alternative(of="relu_backward")
def with_where(grad: Any, x: Any) -> Any:
    return [np.where(x > 0, grad, 0)]
