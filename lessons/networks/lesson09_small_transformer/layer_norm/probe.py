from types import ModuleType
from typing import Any

import torch


def layer_norm(learner: ModuleType, *lists: list[Any]) -> Any:
    return learner.layer_norm(*map(torch.tensor, lists))


# A name of its own keeps these cases from hiding a known mistake on ordinary vectors.
with_little_spread = layer_norm


def gradients_of_layer_norm(learner: ModuleType, *lists: list[Any]) -> dict[str, Any]:
    inputs = {
        name: torch.tensor(each) for name, each in zip(("x", "gain", "bias"), lists, strict=True)
    }
    for each in inputs.values():
        each.requires_grad_().grad = torch.zeros_like(each)
    result = learner.layer_norm(*(each.clone() for each in inputs.values()))
    if getattr(result, "requires_grad", False):
        result.sum().backward()
    return {f"gradient of {name}": each.grad for name, each in inputs.items()}
