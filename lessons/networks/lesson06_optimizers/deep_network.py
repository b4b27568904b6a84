"""Run in the sandbox: a deep network in PyTorch, with the learner's Adam and dropout."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import torch
from torch.nn.functional import cross_entropy

SIZES = (64, 96, 96, 96, 10)


def train(adam: Any, dropout: Any, plan: dict[str, Any]) -> Iterator[dict[str, float]]:
    """Yield the losses and the validation accuracy after each epoch."""
    torch.manual_seed(plan["seed"])
    weights = [torch.randn(n, m) * plan["start"] * (2 / n) ** 0.5 for n, m in pairwise(SIZES)]
    biases = [torch.zeros(size) for size in SIZES[1:]]
    parameters = [parameter.requires_grad_() for parameter in weights + biases]
    states = [(torch.zeros_like(p), torch.zeros_like(p)) for p in parameters]
    rate, t = plan["rate"], 0

    def scores(x: Any, training: bool) -> Any:
        for w, b in zip(weights[:-1], biases[:-1], strict=True):
            x = (x @ w + b).relu()
            x = dropout.dropout(x, torch.rand_like(x), plan["dropout"], training)
        return x @ weights[-1] + biases[-1]

    def moved(weight: Any, grad: Any, mean: Any, square: Any) -> Any:
        if plan["optimizer"] == "adam":
            return adam.adam_step(weight, grad, mean, square, t, rate)
        mean = 0.9 * mean + grad if plan["optimizer"] == "momentum" else grad
        return weight - rate * mean, mean, square

    (pixels, labels), (new_pixels, new_labels) = (
        (torch.tensor(x).float(), torch.tensor(y)) for x, y in (plan["train"], plan["validation"])
    )
    for batches in plan["epochs"]:
        for rows in batches:
            t += 1
            loss = cross_entropy(scores(pixels[rows], True), labels[rows])
            for at, grad in enumerate(torch.autograd.grad(loss, parameters)):
                decayed = parameters[at].data * (1 - rate * plan["decay"])
                parameters[at].data, mean, square = moved(decayed, grad, *states[at])
                states[at] = mean, square
        new_scores = scores(new_pixels, False)
        yield {
            "train": cross_entropy(scores(pixels, False), labels).item(),
            "validation": cross_entropy(new_scores, new_labels).item(),
            "accuracy": (new_scores.argmax(dim=1) == new_labels).float().mean().item(),
        }
