from math import prod
from types import ModuleType
from typing import Any

import torch


def split_heads(learner: ModuleType, shape: tuple[int, ...], heads: int) -> Any:
    return learner.split_heads(torch.arange(float(prod(shape))).reshape(shape), heads)


def join_heads(learner: ModuleType, shape: tuple[int, ...]) -> Any:
    return learner.join_heads(torch.arange(float(prod(shape))).reshape(shape))


def keeps_gradients(learner: ModuleType) -> Any:
    x = torch.ones(1, 2, 4, requires_grad=True)
    return learner.join_heads(learner.split_heads(x, 2)).requires_grad
