"""The textbook loop, run in the sandbox with the three torch exercises as its working parts."""

from collections.abc import Iterator
from typing import Any

import torch
from torch import nn


def train(
    mean: Any, forward: Any, step: Any, plan: dict[str, Any]
) -> Iterator[tuple[float, tuple[Any, Any] | None]]:
    forward.masked_mean = mean.masked_mean
    embedding, weight, bias = map(torch.tensor, plan["start"])
    model = forward.Classifier(*embedding.shape, len(bias))
    with torch.no_grad():
        model.embedding.weight.copy_(embedding)
        model.linear.weight.copy_(weight)
        model.linear.bias.copy_(bias)
    optimizer = torch.optim.Adam(model.parameters(), lr=plan["learning_rate"])
    loss_function = nn.BCEWithLogitsLoss(pos_weight=torch.tensor(plan["yes_weights"]))
    texts = [torch.tensor(ids).long() for ids in plan["texts"]]
    targets = torch.tensor(plan["targets"]).float()
    for order in plan["orders"]:
        batches = torch.tensor(order).split(plan["batch_size"])  # type: ignore[no-untyped-call]
        for rows in batches:
            ids = nn.utils.rnn.pad_sequence([texts[row] for row in rows], batch_first=True)
            loss = float(step.training_step(model, optimizer, loss_function, ids, targets[rows]))
            if rows is batches[-1]:
                word_scores = model.embedding.weight @ model.linear.weight.T
                yield loss, (word_scores.detach().numpy(), model.linear.bias.detach().numpy())
            else:
                yield loss, None
