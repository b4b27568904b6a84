from dataclasses import dataclass

import numpy as np

from tutor.kit import blank


@dataclass
class Value:
    data: float | np.ndarray
    grad: float | np.ndarray


def descend(parameters: list[Value], rate: float) -> None:
    for parameter in parameters:
        parameter.data = blank(parameter.data - rate * parameter.grad)
        parameter.grad = blank(0.0)
