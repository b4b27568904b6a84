from types import ModuleType
from typing import Any

import torch


def _model(ids: torch.Tensor) -> torch.Tensor:
    return torch.eye(7)[ids.cumsum(1) % 7]


def generate(learner: ModuleType, prompt: list[int], count: int, context: int) -> Any:
    return learner.generate(_model, prompt, count, context, lambda p: p.index(max(p)))


def by_probability(learner: ModuleType, prompt: list[int], count: int, context: int) -> Any:
    return learner.generate(_model, prompt, count, context, lambda p: int(6 * max(p)))
