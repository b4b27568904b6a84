from types import ModuleType
from typing import Any


def numerical_gradient(learner: ModuleType, formula: str, point: list[float], h: float) -> Any:
    return learner.numerical_gradient(eval(f"lambda p: {formula}"), point, h)
