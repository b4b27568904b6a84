from collections.abc import Iterator
from types import ModuleType
from typing import Any

import torch
from torch import nn


def attention(learner: ModuleType, *lists: list[Any]) -> Any:
    return learner.attention(*map(torch.tensor, lists))


# A name of its own keeps these cases from hiding a known mistake on plain tables.
on_batches = attention


def gradients_of_attention(learner: ModuleType, *lists: list[Any]) -> dict[str, Any]:
    inputs = [torch.tensor(each, requires_grad=True) for each in lists[:3]]
    for each in inputs:
        each.grad = torch.zeros_like(each)
    result = learner.attention(*(each.clone() for each in inputs), torch.tensor(lists[3]))
    if getattr(result, "requires_grad", False):
        result.sum().backward()
    names = "queries", "keys", "values"
    return {f"gradient of {name}": each.grad for name, each in zip(names, inputs, strict=True)}


def learn_to_look_up(learner: ModuleType) -> Iterator[tuple[int, float]]:
    """Sixteen queries each learn to find their own key. Long vectors make the scale matter."""
    torch.manual_seed(0)
    queries, keys = (torch.randn(16, 256, requires_grad=True) for _ in range(2))
    wanted, allowed = torch.eye(16), torch.ones(16, 16, dtype=torch.bool)
    for step in range(100):
        found = learner.attention(queries, keys, wanted, allowed)
        loss = nn.functional.mse_loss(found, wanted, reduction="sum") / 16
        yield step, loss.item()
        if loss.requires_grad:
            slopes = torch.autograd.grad(loss, (queries, keys), materialize_grads=True)
            for vectors, slope in zip((queries, keys), slopes, strict=True):
                vectors.data -= 5 * slope
