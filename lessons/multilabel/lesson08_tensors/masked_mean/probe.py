from types import ModuleType
from typing import Any

import torch


def masked_mean(learner: ModuleType, vectors: list[Any], mask: list[Any]) -> Any:
    return learner.masked_mean(torch.tensor(vectors).float(), torch.tensor(mask).float())


# A name of its own keeps these cases from hiding a known mistake on ordinary texts.
with_an_empty_text = masked_mean


def gradient_of_masked_mean(
    learner: ModuleType, vectors: list[Any], mask: list[Any]
) -> dict[str, Any]:
    inputs = torch.tensor(vectors).float().requires_grad_()
    inputs.grad = torch.zeros_like(inputs)
    # As from an embedding: torch refuses to change the original in place.
    means = learner.masked_mean(inputs.clone(), torch.tensor(mask).float())
    if getattr(means, "requires_grad", False):
        means.sum().backward()
    return {"gradient of vectors": inputs.grad}
