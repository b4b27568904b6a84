from typing import Any

import numpy as np

from tutor.kit import blank


def standardise(table: np.ndarray, training: np.ndarray) -> Any:
    means = blank(training.mean(axis=0))  # (n_features,)
    spreads = blank(training.std(axis=0))  # (n_features,)
    return blank((table - means) / spreads)
