from typing import Any

import torch
from torch import Tensor

from tutor.kit import alternative, mistake

from .solution import predict


def _f1s(answers: Tensor, targets: Tensor, dim: int = 0) -> Tensor:
    return 2 * (answers * targets).sum(dim) / (answers + targets).sum(dim).clamp(min=1)


@mistake("recorded", of="predict")
def with_slopes(model: Any, ids: Tensor, threshold: float) -> Any:
    return torch.sigmoid(model(ids)) > threshold


@mistake("raw-score", of="predict")
def without_sigmoid(model: Any, ids: Tensor, threshold: float) -> Any:
    with torch.no_grad():
        return model(ids) > threshold


@mistake("not-strict", of="predict")
def at_least(model: Any, ids: Tensor, threshold: float) -> Any:
    with torch.no_grad():
        return torch.sigmoid(model(ids)) >= threshold


@mistake("softmax", of="predict")
def shared_out(model: Any, ids: Tensor, threshold: float) -> Any:
    with torch.no_grad():
        return torch.softmax(model(ids), dim=1) > threshold


@mistake("unweighted", of="evaluate")
def macro(model: Any, ids: Tensor, targets: Tensor, threshold: float) -> Any:
    return _f1s(predict(model, ids, threshold), targets).mean()


@mistake("pooled", of="evaluate")
def micro(model: Any, ids: Tensor, targets: Tensor, threshold: float) -> Any:
    return _f1s(predict(model, ids, threshold).flatten(), targets.flatten())


@alternative(of="predict")
def in_inference_mode(model: Any, ids: Tensor, threshold: float) -> Any:
    model.eval()
    with torch.inference_mode():
        return (model(ids).sigmoid() > threshold).int()


@alternative(of="evaluate")
def label_by_label(model: Any, ids: Tensor, targets: Tensor, threshold: float) -> Any:
    columns = zip(predict(model, ids, threshold).T, targets.T)
    return sum(_f1s(given, true) * true.sum() for given, true in columns) / targets.sum()
