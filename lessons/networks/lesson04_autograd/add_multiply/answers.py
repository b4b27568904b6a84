from typing import Any

from tutor.kit import alternative, mistake


@mistake("sum-local", of="add_backward")
def ones(grad: Any, a: Any, b: Any) -> Any:
    return [1, 1]


@mistake("sum-shared", of="add_backward")
def half_each(grad: Any, a: Any, b: Any) -> Any:
    return [grad / 2, grad / 2]


@mistake("own-factor", of="multiply_backward")
def uncrossed(grad: Any, a: Any, b: Any) -> Any:
    return [grad * a, grad * b]


@mistake("product-local", of="multiply_backward")
def unchained(grad: Any, a: Any, b: Any) -> Any:
    return [b, a]


@alternative(of="multiply_backward")
def as_a_pair(grad: Any, a: Any, b: Any) -> Any:
    return b * grad, a * grad
