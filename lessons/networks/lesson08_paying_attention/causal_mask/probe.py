from collections.abc import Iterator
from types import ModuleType
from typing import Any

import torch
from torch import nn


def on_one_place(learner: ModuleType, length: int) -> Any:
    return learner.causal_mask(length)


def kind(learner: ModuleType, length: int) -> str:
    return str(learner.causal_mask(length).dtype)


def learn_to_predict(learner: ModuleType) -> Iterator[tuple[int, float]]:
    """Each symbol is the last plus 0, 1 or 2, at random. Only seeing ahead can cost under ln 3."""
    torch.manual_seed(0)
    length = symbols = 8
    allowed = torch.as_tensor(learner.causal_mask(length)).bool()
    scores = torch.zeros(length, length, requires_grad=True)
    output = torch.zeros(symbols, symbols, requires_grad=True)
    for step in range(200):
        ids = torch.randint(3, (64, length + 1)).cumsum(1) + torch.randint(symbols, (64, 1))
        ids %= symbols
        weights = scores.masked_fill(~allowed, -1e9).softmax(dim=-1) * allowed
        loss = nn.functional.cross_entropy((weights @ output[ids[:, :-1]]).mT, ids[:, 1:])
        yield step, loss.item()
        slopes = torch.autograd.grad(loss, (scores, output))
        for table, slope in zip((scores, output), slopes, strict=True):
            table.data -= 5 * slope
