from typing import Any

import numpy as np

from tutor.kit import blank


def cross_entropy(scores: np.ndarray, labels: np.ndarray) -> Any:
    shifted = scores - scores.max(axis=1, keepdims=True)  # (batch, n_classes)
    totals = blank(np.exp(shifted).sum(axis=1))  # (batch,)
    right = shifted[np.arange(len(labels)), labels]  # (batch,)
    costs = blank(np.log(totals) - right)  # (batch,)
    return blank(costs.mean())
