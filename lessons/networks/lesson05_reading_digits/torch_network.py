"""The same network, start and batches, in PyTorch."""

from collections.abc import Iterator
from typing import Any

import torch
from torch import nn


def validation_losses(plan: dict[str, Any]) -> Iterator[float]:
    """At the start and after each epoch."""
    w1, b1, w2, b2 = map(torch.tensor, plan["start"])
    model = nn.Sequential(nn.Linear(*w1.shape), nn.ReLU(), nn.Linear(*w2.shape)).double()
    model.load_state_dict({"0.weight": w1.T, "0.bias": b1, "2.weight": w2.T, "2.bias": b2})
    optimizer = torch.optim.SGD(model.parameters(), lr=plan["rate"])
    pixels, labels = map(torch.tensor, plan["train"])
    new_pixels, new_labels = map(torch.tensor, plan["validation"])
    epochs: list[list[Any]] = [[], *plan["epochs"]]
    for batches in epochs:
        for rows in batches:
            loss = nn.functional.cross_entropy(model(pixels[rows]), labels[rows])
            loss.backward()  # type: ignore[no-untyped-call]
            optimizer.step()
            optimizer.zero_grad()
        yield nn.functional.cross_entropy(model(new_pixels), new_labels).item()
