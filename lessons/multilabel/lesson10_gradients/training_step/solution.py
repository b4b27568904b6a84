from typing import Any

from tutor.kit import blank


def training_step(model: Any, optimizer: Any, loss_function: Any, ids: Any, targets: Any) -> Any:
    blank(optimizer.zero_grad())
    scores = blank(model(ids))  # (batch, n_labels)
    loss = blank(loss_function(scores, targets))
    blank(loss.backward())
    blank(optimizer.step())
    return loss.item()
