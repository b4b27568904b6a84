from types import ModuleType
from typing import Any

import torch


def classifier_layers(learner: ModuleType, sizes: list[int]) -> dict[str, Any]:
    """The shape of each parameter that training would move."""
    named = learner.Classifier(*sizes).named_parameters()
    return {name: list(values.shape) for name, values in named if values.requires_grad}


def classifier_start(learner: ModuleType, sizes: list[int]) -> dict[str, bool]:
    """Where the numbers start. Any draw from the right range gives the same answers."""
    torch.manual_seed(0)
    model = learner.Classifier(*sizes)
    values, weights = model.embedding.weight, model.linear.weight
    return {
        "embedding within ±0.02": bool(values.abs().max() < 0.0201),
        "embedding fills that range": bool(values.min() < -0.019 and values.max() > 0.019),
        "linear layer as it came": bool(0.5 < weights.abs().max() * sizes[1] ** 0.5 < 1.001),
    }
