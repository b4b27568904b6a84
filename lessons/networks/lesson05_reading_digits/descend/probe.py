from collections.abc import Iterator
from types import ModuleType
from typing import Any

import numpy as np

INPUTS, TARGETS = np.array([[-1.0, 1.0], [1.0, 1.0], [2.0, 1.0]]), np.array([-3.0, 1.0, 3.0])


def after_descend(learner: ModuleType, values: Any, rate: float) -> dict[str, Any]:
    """A case gives the parameters as Python text, and the console gives the values themselves."""
    if isinstance(values, str):
        values = eval(values, {**vars(learner), "np": np})
    learner.descend(values, rate)
    return {
        "data afterwards": [value.data for value in values],
        # One 0 and an array of zeros are equally good to add to.
        "grad afterwards": [value.grad + np.zeros(np.shape(value.data)) for value in values],
    }


def fit_a_line(learner: ModuleType) -> Iterator[tuple[int, float]]:
    weights = learner.Value(np.zeros(2), np.zeros(2))
    for step in range(60):
        errors = INPUTS @ weights.data - TARGETS
        yield step, float(errors @ errors)
        weights.grad = weights.grad + 2 * errors @ INPUTS
        learner.descend([weights], 0.01)
