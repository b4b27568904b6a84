"""Whichever way the learner shuffles, these give the same results."""

from collections import Counter
from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

import torch
from torch import nn

Rows = list[list[int]]


def _model(n_tokens: int, n_labels: int) -> nn.Sequential:
    torch.manual_seed(0)
    return nn.Sequential(nn.EmbeddingBag(n_tokens, 8, padding_idx=0), nn.Linear(8, n_labels))


def losses_of_train(
    learner: ModuleType, texts: Rows, targets: Rows, epochs: int, batch_size: int, rate: float
) -> Any:
    """All that `train` yields, with a small model that always starts the same."""
    losses = learner.train(_model(6, len(targets[0])), texts, targets, epochs, batch_size, rate)
    return list(losses) if isinstance(losses, Iterator) else losses


# A rate of 0 holds the model still, so that the order of equal batches makes no difference.
losses_without_moving = losses_of_train


def batches_of_train(learner: ModuleType, n: int, epochs: int, batch_size: int) -> dict[str, Any]:
    """What the model is given to read, of `n` texts of one token each."""
    model = _model(n + 1, 1)
    batches: Rows = []
    states = set()

    def watch(module: nn.Module, inputs: tuple[torch.Tensor]) -> None:
        batches.append(inputs[0][:, 0].tolist())
        states.add(tuple(next(module.parameters()).flatten().tolist()))

    model.register_forward_pre_hook(watch)
    texts, targets = [[row + 1] for row in range(n)], [[row % 2] for row in range(n)]
    losses = learner.train(model, texts, targets, epochs, batch_size, 0.1)
    pauses = [len(batches) for _ in losses] if isinstance(losses, Iterable) else []
    read = [token for batch in batches for token in batch]
    return {
        "batches read at each yield": pauses,
        "batch sizes": sorted(map(len, batches)),
        "times each text was read": sorted(Counter(read).values()),
        "different orders": len({tuple(read[at : at + n]) for at in range(0, len(read), n)}),
        "moves after every batch": len(states) == len(batches),
    }


def learning_curve(learner: ModuleType) -> Iterator[tuple[int, float]]:
    """Learn which of three tokens a text holds. The loss is measured here, on all the texts."""
    model = _model(12, 3)
    ids = torch.randint(1, 12, (128, 4))
    targets = torch.stack([(ids == token).any(dim=1) for token in (1, 2, 3)], dim=1)

    def loss() -> float:
        return float(nn.BCEWithLogitsLoss()(model(ids), targets.float()).item())

    yield 0, loss()
    losses = learner.train(model, ids.tolist(), targets.int().tolist(), 30, 32, 0.05)
    for epoch, _ in enumerate(losses if isinstance(losses, Iterable) else [losses], 1):
        yield epoch, loss()
