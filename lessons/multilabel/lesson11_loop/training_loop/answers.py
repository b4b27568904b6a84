from collections.abc import Iterator
from statistics import fmean
from typing import Any

import torch
from torch import nn

from tutor.kit import alternative, mistake, solution

from ..batches.solution import shuffled_batches
from .solution import train

pad = solution(__name__, "pad").pad
training_step = solution(__name__, "training_step").training_step


def _epochs(arguments: tuple[Any, ...], fault: str = "") -> Iterator[list[float]]:
    """Each epoch's losses, from a loop with that fault."""
    model, texts, targets, epochs, size, rate = arguments
    kind = torch.optim.SGD if fault == "plain descent" else torch.optim.Adam
    for epoch in range(epochs):
        if epoch == 0 or fault == "new optimizer":
            optimizer = kind(model.parameters(), lr=0.001 if fault == "default rate" else rate)
        losses = []
        for rows in shuffled_batches(len(texts), size, 0 if fault == "one seed" else epoch):
            ids = torch.tensor(pad([texts[row] for row in rows]))
            wanted = torch.tensor([targets[row] for row in rows]).float()
            losses.append(training_step(model, optimizer, nn.BCEWithLogitsLoss(), ids, wanted))
        yield losses


@mistake("same-order", of="train")
def one_seed(*arguments: Any) -> Iterator[float]:
    return map(fmean, _epochs(arguments, fault="one seed"))


@mistake("rate-ignored", of="train")
def default_rate(*arguments: Any) -> Iterator[float]:
    return map(fmean, _epochs(arguments, fault="default rate"))


@mistake("new-optimizer", of="train")
def forgetful(*arguments: Any) -> Iterator[float]:
    return map(fmean, _epochs(arguments, fault="new optimizer"))


@mistake("not-adam", of="train")
def plain_descent(*arguments: Any) -> Iterator[float]:
    return map(fmean, _epochs(arguments, fault="plain descent"))


@mistake("total-loss", of="train")
def summed(*arguments: Any) -> Iterator[float]:
    return map(sum, _epochs(arguments))


@mistake("yields-each-step", of="train")
def talkative(*arguments: Any) -> Iterator[float]:
    model, texts, targets, epochs, size, rate = arguments
    optimizer = torch.optim.Adam(model.parameters(), lr=rate)
    for epoch in range(epochs):
        for rows in shuffled_batches(len(texts), size, epoch):
            ids = torch.tensor(pad([texts[row] for row in rows]))
            wanted = torch.tensor([targets[row] for row in rows]).float()
            yield training_step(model, optimizer, nn.BCEWithLogitsLoss(), ids, wanted)


@mistake("returns", of="train")
def after_one_epoch(*arguments: Any) -> float:
    return next(train(*arguments))


@mistake("returns", of="train")
def at_the_end(*arguments: Any) -> list[float]:
    return list(train(*arguments))


@alternative(of="train")
def with_torch_alone(*arguments: Any) -> Iterator[float]:
    model, texts, targets, epochs, size, rate = arguments
    ids = nn.utils.rnn.pad_sequence([torch.tensor(text) for text in texts], batch_first=True)
    wanted = torch.tensor(targets).float()
    optimizer = torch.optim.Adam(model.parameters(), rate)
    for _ in range(epochs):
        total = 0.0
        for rows in torch.split(torch.randperm(len(ids)), size):
            loss = nn.BCEWithLogitsLoss()(model(ids[rows]), wanted[rows])
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            total += loss.item() * len(rows)
        yield total / len(ids)
