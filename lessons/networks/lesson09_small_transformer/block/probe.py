from collections.abc import Iterator
from types import ModuleType
from typing import Any

import torch
from torch import nn

_LAYERS = (lambda v: 10 * v, lambda v: v * v, lambda v: v + 1, lambda v: v - 2)


def block(learner: ModuleType, x: list[Any]) -> Any:
    return learner.block(torch.tensor(x), *_LAYERS)


def gradient_of_block(learner: ModuleType, x: list[Any]) -> dict[str, Any]:
    leaf = torch.tensor(x, requires_grad=True)
    leaf.grad = torch.zeros_like(leaf)
    result = learner.block(leaf.clone(), *_LAYERS)
    if getattr(result, "requires_grad", False):
        result.sum().backward()
    return {"gradient of x": leaf.grad}


def learn_through_twelve(learner: ModuleType) -> Iterator[tuple[int, float]]:
    """Name each place's own symbol, from the far end of twelve blocks."""
    torch.manual_seed(0)
    dim = 16
    embedding, output = nn.Embedding(dim, dim), nn.Linear(dim, dim)
    feeds = nn.ModuleList(nn.Sequential(nn.Linear(dim, dim), nn.ReLU()) for _ in range(12))
    parameters = list(nn.ModuleList([embedding, output, feeds]).parameters())
    norm = nn.LayerNorm(dim, elementwise_affine=False)

    def attend(x: torch.Tensor) -> torch.Tensor:
        return 0.1 * nn.functional.scaled_dot_product_attention(0.1 * x, x, x)

    for step in range(60):
        ids = torch.randint(dim, (8, 8))
        x = embedding(ids)
        for feed in feeds:
            x = learner.block(x, attend, feed, norm, norm)
        loss = nn.functional.cross_entropy(output(norm(x)).mT, ids)
        yield step, loss.item()
        slopes = torch.autograd.grad(loss, parameters, materialize_grads=True)
        for parameter, slope in zip(parameters, slopes, strict=True):
            parameter.data -= 0.2 * slope
