from typing import Any

import numpy as np

from tutor.kit import blank


def softmax(scores: np.ndarray) -> Any:
    highest = blank(scores.max(axis=1, keepdims=True))  # (batch, 1)
    powers = np.exp(blank(scores - highest))  # (batch, n_classes)
    return powers / blank(powers.sum(axis=1, keepdims=True))
