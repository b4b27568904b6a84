from dataclasses import dataclass
from typing import Any

import numpy as np

from tutor.kit import blank


@dataclass
class Value:
    data: float | np.ndarray
    parents: Any = ()
    rule: Any = None
    grad: float | np.ndarray = 0.0


def backward(tape: list[Value]) -> None:
    tape[-1].grad = blank(1.0)
    for value in blank(reversed(tape)):
        if value.parents:
            inputs = [parent.data for parent in value.parents]
            shares = value.rule(value.grad, *inputs)
            for parent, share in zip(value.parents, shares):
                parent.grad = blank(parent.grad + share)


def multiply_backward(grad: Any, a: Any, b: Any) -> Any:
    return [grad * b, grad * a]
