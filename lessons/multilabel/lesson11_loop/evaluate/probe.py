from types import ModuleType
from typing import Any

import torch
from torch import nn

Table = list[list[float]]


def _call(function: Any, scores: Table, *arguments: Any) -> tuple[Any, bool]:
    """With a model that gives these scores. Also says whether PyTorch recorded it at work."""
    model = nn.EmbeddingBag(len(scores) + 1, len(scores[0]))
    with torch.no_grad():
        model.weight[1:] = torch.tensor(scores)
    recorded: list[bool] = []
    model.register_forward_hook(lambda _model, _ids, output: recorded.append(output.requires_grad))
    ids = torch.arange(1, len(scores) + 1).unsqueeze(1)
    return function(model, ids, *arguments), any(recorded)


def predict_from(learner: ModuleType, scores: Table, threshold: float) -> dict[str, Any]:
    answers, recorded = _call(learner.predict, scores, threshold)
    return {"answers": answers, "recorded for slopes": recorded}


def evaluate_from(
    learner: ModuleType, scores: Table, targets: Table, threshold: float
) -> dict[str, Any]:
    f1, recorded = _call(learner.evaluate, scores, torch.tensor(targets).float(), threshold)
    return {"F1": f1, "recorded for slopes": recorded}
