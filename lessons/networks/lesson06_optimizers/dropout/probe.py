from collections.abc import Iterator
from types import ModuleType
from typing import Any

import torch
from torch import nn


def dropout(learner: ModuleType, x: Any, draws: Any, p: float, training: bool) -> Any:
    return learner.dropout(torch.tensor(x), torch.tensor(draws), p, training)


def gradient_of_dropout(learner: ModuleType, x: Any, draws: Any, p: float, training: bool) -> Any:
    inputs = torch.tensor(x, requires_grad=True)
    result = learner.dropout(inputs, torch.tensor(draws), p, training)
    if getattr(result, "requires_grad", False):
        result.sum().backward()
    return {"gradient of x": torch.zeros_like(inputs) if inputs.grad is None else inputs.grad}


def fit_a_curve(learner: ModuleType) -> Iterator[tuple[int, float]]:
    """The loss outside training, where most mistakes show."""
    torch.manual_seed(0)
    first, second = nn.Linear(1, 32), nn.Linear(32, 1)
    x = torch.linspace(-2, 2, 32)[:, None]

    def loss(training: bool) -> Any:
        hidden = learner.dropout(first(x).relu(), torch.rand(32, 32), 0.3, training)
        return ((second(hidden) - x**2) ** 2).mean()

    parameters = [*first.parameters(), *second.parameters()]
    for step in range(120):
        yield step, loss(False).item()
        for parameter, grad in zip(
            parameters, torch.autograd.grad(loss(True), parameters), strict=True
        ):
            parameter.data -= 0.02 * grad
