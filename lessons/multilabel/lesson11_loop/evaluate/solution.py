import torch
from torch import Tensor, nn

from tutor.kit import blank


def predict(model: nn.Module, ids: Tensor, threshold: float) -> Tensor:
    with blank(torch.no_grad()):
        probabilities = blank(torch.sigmoid(model(ids)))
    return (probabilities > threshold).float()  # (batch, n_labels)


def evaluate(model: nn.Module, ids: Tensor, targets: Tensor, threshold: float) -> float:
    answers = predict(model, ids, threshold)
    hits = blank((answers * targets).sum(dim=0))  # (n_labels)
    supports = blank(targets.sum(dim=0))  # (n_labels)
    f1s = 2 * hits / (answers.sum(dim=0) + supports).clamp(min=1)
    return ((f1s * supports).sum() / supports.sum()).item()
