from collections.abc import Iterator

import torch
from torch import nn

from tutor.kit import blank

from ...lesson06_tokens.pad.solution import pad
from ...lesson10_gradients.training_step.solution import training_step
from ...lesson11_loop.batches.solution import shuffled_batches

Rows = list[list[int]]


def train(
    model: nn.Module, texts: Rows, targets: Rows, epochs: int, batch_size: int, rate: float
) -> Iterator[float]:
    optimizer = blank(torch.optim.Adam(model.parameters(), lr=rate))
    loss_function = nn.BCEWithLogitsLoss()
    for epoch in range(epochs):
        losses = []
        for rows in blank(shuffled_batches(len(texts), batch_size, epoch)):
            ids = torch.tensor(blank(pad([texts[row] for row in rows])))
            wanted = torch.tensor(blank([targets[row] for row in rows])).float()
            loss = blank(training_step(model, optimizer, loss_function, ids, wanted))
            losses.append(loss)
        yield sum(losses) / len(losses)
