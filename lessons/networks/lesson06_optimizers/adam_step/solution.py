from typing import Any

import torch

from tutor.kit import blank

Numbers = float | torch.Tensor


def adam_step(
    weight: Numbers, grad: Numbers, mean: Numbers, square: Numbers, t: int, rate: float
) -> Any:
    mean = 0.9 * mean + 0.1 * grad
    square = blank(0.999 * square + 0.001 * grad**2)
    fair_mean = mean / (1 - 0.9**t)
    fair_square = blank(square / (1 - 0.999**t))
    weight = blank(weight - rate * fair_mean / (fair_square**0.5 + 1e-8))
    return weight, mean, square
