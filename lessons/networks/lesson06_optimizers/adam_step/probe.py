from collections.abc import Iterator
from types import ModuleType
from typing import Any

import torch


def on_tensors(learner: ModuleType, lists: list[list[float]], t: int, rate: float) -> Any:
    return learner.adam_step(*(torch.tensor(x, dtype=torch.float64) for x in lists), t, rate)


def down_a_valley(learner: ModuleType) -> Iterator[tuple[int, float]]:
    steepness = torch.tensor([0.1, 1.0, 10.0])
    weight, mean, square = torch.tensor([1.0, -0.5, 0.2]), torch.zeros(3), torch.zeros(3)
    for t in range(1, 81):
        yield t - 1, float((steepness * weight**2).sum())
        grad = 2 * steepness * weight
        weight, mean, square = learner.adam_step(weight, grad, mean, square, t, 0.05)
