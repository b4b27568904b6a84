from typing import Any

import numpy as np

from tutor.kit import alternative, mistake


@mistake("no-activation", of="network")
def straight(inputs: Any, w1: Any, b1: Any, w2: Any, b2: Any) -> Any:
    return (inputs @ w1 + b1) @ w2 + b2


@mistake("scores-clipped", of="network")
def twice(inputs: Any, w1: Any, b1: Any, w2: Any, b2: Any) -> Any:
    return np.maximum(np.maximum(inputs @ w1 + b1, 0) @ w2 + b2, 0)


@mistake("bias-after", of="network")
def late_bias(inputs: Any, w1: Any, b1: Any, w2: Any, b2: Any) -> Any:
    return (np.maximum(inputs @ w1, 0) + b1) @ w2 + b2


@mistake("one-number", of="relu")
def with_python_max(x: Any) -> Any:
    return max(x, 0)


@mistake("largest", of="relu")
def with_np_max(x: Any) -> Any:
    return np.max(x, 0)


@alternative(of="relu")
def masked(x: Any) -> Any:
    return x * (x > 0)
