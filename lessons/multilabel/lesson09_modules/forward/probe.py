from types import ModuleType
from typing import Any

import torch


def _model(learner: ModuleType, sizes: list[int]) -> Any:
    """The learner's model, with the same uneven parameters at every call."""
    model = learner.Classifier(*sizes)
    with torch.no_grad():
        for parameter in (model.embedding.weight, model.linear.weight, model.linear.bias):
            quarters = (torch.arange(parameter.numel()) * 7 + 2) % 11 - 5
            parameter.copy_(quarters.view_as(parameter) / 4)
        model.embedding.weight[0] = 0
    return model


def classifier_scores(learner: ModuleType, sizes: list[int], ids: list[list[int]]) -> Any:
    return _model(learner, sizes)(torch.tensor(ids))


def classifier_gradients(
    learner: ModuleType, sizes: list[int], ids: list[list[int]]
) -> dict[str, Any]:
    model = _model(learner, sizes)
    for parameter in model.parameters():
        parameter.grad = torch.zeros_like(parameter)
    result = model(torch.tensor(ids))
    if getattr(result, "requires_grad", False):
        result.sum().backward()
    return {
        "gradient of the embedding": model.embedding.weight.grad,
        "gradient of the weights": model.linear.weight.grad,
        "gradient of the biases": model.linear.bias.grad,
    }
