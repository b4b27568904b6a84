from collections.abc import Callable
from types import ModuleType
from typing import Any

import torch


def _model(ids: Any) -> Any:
    if not isinstance(ids, torch.Tensor) or ids.dim() != 2 or len(ids) != 1:
        raise ValueError("model takes a tensor of shape (1, length)")
    return 3 * torch.eye(7)[ids.cumsum(1) % 7]


def _generate(learner: ModuleType, rule: Callable[[Any], int], *arguments: Any) -> Any:
    def choose(probabilities: Any) -> int:
        if not isinstance(probabilities, list | tuple):
            raise TypeError("choose takes a list")
        return rule(probabilities)

    return learner.generate(_model, *arguments, choose)


def generate(learner: ModuleType, prompt: list[int], count: int, context: int) -> Any:
    return _generate(learner, lambda p: p.index(max(p)), prompt, count, context)


def by_probability(learner: ModuleType, prompt: list[int], count: int, context: int) -> Any:
    return _generate(learner, lambda p: round(100 * max(p)) % 7, prompt, count, context)
