from typing import Any

import torch

from tutor.kit import alternative, mistake


def _means(grad: Any, mean: Any, square: Any) -> Any:
    return 0.9 * mean + 0.1 * grad, 0.999 * square + 0.001 * grad**2


@mistake("uncorrected")
def square_as_it_is(weight: Any, grad: Any, mean: Any, square: Any, t: int, rate: float) -> Any:
    mean, square = _means(grad, mean, square)
    return weight - rate * mean / (1 - 0.9**t) / (square**0.5 + 1e-8), mean, square


@mistake("no-root")
def over_the_square(weight: Any, grad: Any, mean: Any, square: Any, t: int, rate: float) -> Any:
    mean, square = _means(grad, mean, square)
    return weight - rate * mean / (1 - 0.9**t) / (square / (1 - 0.999**t) + 1e-8), mean, square


@mistake("corrections-kept")
def returning_fair(weight: Any, grad: Any, mean: Any, square: Any, t: int, rate: float) -> Any:
    mean, square = _means(grad, mean, square)
    mean, square = mean / (1 - 0.9**t), square / (1 - 0.999**t)
    return weight - rate * mean / (square**0.5 + 1e-8), mean, square


@mistake("tiny-under-root")
def guarded_inside(weight: Any, grad: Any, mean: Any, square: Any, t: int, rate: float) -> Any:
    mean, square = _means(grad, mean, square)
    size = (square / (1 - 0.999**t) + 1e-8) ** 0.5
    return weight - rate * mean / (1 - 0.9**t) / size, mean, square


@alternative()
def with_sqrt(weight: Any, grad: Any, mean: Any, square: Any, t: int, rate: float) -> Any:
    mean, square = _means(grad, mean, square)
    size = torch.as_tensor(square / (1 - 0.999**t)).sqrt() + 1e-8
    return weight - rate / (1 - 0.9**t) * mean / size, mean, square
