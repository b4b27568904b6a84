from typing import Any

import numpy as np

from tutor.kit import alternative, mistake

from .solution import descend


@mistake("not-wiped", of="descend")
def piling_up(parameters: Any, rate: float) -> None:
    for parameter in parameters:
        parameter.data = parameter.data - rate * parameter.grad


@mistake("uphill", of="descend")
def climbing(parameters: Any, rate: float) -> None:
    descend(parameters, -rate)


@mistake("no-rate", of="descend")
def full_steps(parameters: Any, rate: float) -> None:
    descend(parameters, 1)


@mistake("unmoved", of="descend")
def wiped_first(parameters: Any, rate: float) -> None:
    descend(parameters, 0)


@alternative(of="descend")
def in_place(parameters: Any, rate: float) -> None:
    for parameter in parameters:
        parameter.data -= rate * parameter.grad
        parameter.grad = np.zeros_like(parameter.data)
