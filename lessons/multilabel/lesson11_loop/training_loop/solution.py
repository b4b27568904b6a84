from collections.abc import Iterator

import torch
from torch import nn

from tutor.kit import blank, solution

pad = solution(__name__, "pad").pad
training_step = solution(__name__, "training_step").training_step
shuffled_batches = solution(__name__, "batches").shuffled_batches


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
