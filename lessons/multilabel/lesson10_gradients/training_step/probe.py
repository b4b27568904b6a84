from collections.abc import Iterator
from types import ModuleType
from typing import Any

import torch
from torch import nn

N_TOKENS, DIM = 6, 2


def repeat_training_step(
    learner: ModuleType, ids: list[list[int]], targets: list[list[int]], times: int
) -> dict[str, Any]:
    """Take `times` steps on one batch, with a small model that always starts the same."""
    torch.manual_seed(0)
    linear = nn.Linear(DIM, len(targets[0]))
    model = nn.Sequential(nn.EmbeddingBag(N_TOKENS, DIM, padding_idx=0), linear)
    # Caught as they are computed, since a right answer may wipe them before it returns.
    slopes = [torch.zeros_like(linear.bias)]
    linear.bias.register_hook(lambda slope: slopes.append(slope.clone()))  # type: ignore[no-untyped-call]
    optimizer = torch.optim.SGD(model.parameters(), lr=1.0)
    moves: list[None] = []
    optimizer.register_step_post_hook(lambda *_: moves.append(None))
    # Weighted, as in the lab, so that no other loss function can stand in for it.
    loss_function = nn.BCEWithLogitsLoss(pos_weight=torch.tensor(2.0))
    batch = torch.tensor(ids), torch.tensor(targets).float()
    losses = [learner.training_step(model, optimizer, loss_function, *batch) for _ in range(times)]
    return {
        "steps of the optimizer": len(moves),
        "losses returned": losses,
        "last gradient of the biases": slopes[-1],
        "biases afterwards": linear.bias.detach(),
    }


def learning_curve(learner: ModuleType) -> Iterator[tuple[int, float]]:
    """Learn which of three tokens a text holds. The loss is measured here, on all the texts."""
    torch.manual_seed(0)
    ids = torch.randint(1, 12, (256, 4))
    targets = torch.stack([(ids == token).any(dim=1) for token in (1, 2, 3)], dim=1).float()
    model = nn.Sequential(nn.EmbeddingBag(12, 8, padding_idx=0), nn.Linear(8, 3))
    optimizer = torch.optim.SGD(model.parameters(), lr=2.0)
    loss_function = nn.BCEWithLogitsLoss()
    for step in range(201):
        yield step, loss_function(model(ids), targets).item()
        batch = torch.randint(len(ids), (32,))
        learner.training_step(model, optimizer, loss_function, ids[batch], targets[batch])
