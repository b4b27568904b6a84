from collections.abc import Iterator
from types import ModuleType
from typing import Any

import numpy as np

SWITCHES = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])
LIGHT = np.array([[0.0], [1.0], [1.0], [0.0]])
HIDDEN, RATE, NUDGE = 8, 0.1, 1e-6


def learn_xor(learner: ModuleType) -> Iterator[tuple[int, float]]:
    """Descend by finite differences, which need nothing but the forward pass."""

    def loss(parameters: Any) -> float:
        w1, b1, w2, b2 = np.split(parameters, [2 * HIDDEN, 3 * HIDDEN, 4 * HIDDEN])
        scores = learner.network(SWITCHES, w1.reshape(2, -1), b1, w2.reshape(-1, 1), b2)
        return float(np.mean((scores - LIGHT) ** 2))

    parameters = np.random.default_rng(0).normal(0, 0.5, 4 * HIDDEN + 1)
    for step in range(150):
        here = loss(parameters)
        yield step, here
        nudged = np.array([loss(parameters + nudge) for nudge in NUDGE * np.eye(len(parameters))])
        parameters = parameters - RATE * (nudged - here) / NUDGE
