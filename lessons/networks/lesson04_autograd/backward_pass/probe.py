from collections.abc import Iterator
from types import ModuleType
from typing import Any

import numpy as np

POINTS = [(-1.0, -3.0), (1.0, 1.0), (2.0, 3.0)]


def after_backward(learner: ModuleType, tape: Any) -> dict[str, Any]:
    """A case gives the tape as Python text, and the console gives the values themselves."""
    if isinstance(tape, str):
        tape = eval(tape, {**vars(learner), "np": np})
    learner.backward(tape)
    return {"grad of each value": [value.grad for value in tape]}


def fit_a_line(learner: ModuleType) -> Iterator[tuple[int, float]]:
    slope, start = 0.0, 0.0
    for step in range(60):
        w, b = learner.Value(slope), learner.Value(start)
        errors = [
            learner.Value(slope * x + start - y, [w, b], lambda grad, w, b, x=x: [grad * x, grad])
            for x, y in POINTS
        ]
        total = sum(error.data**2 for error in errors)
        loss = learner.Value(total, errors, lambda grad, *errors: [grad * 2 * e for e in errors])
        yield step, total
        learner.backward([w, b, *errors, loss])
        slope, start = slope - 0.02 * w.grad, start - 0.02 * b.grad
