from typing import Any

import numpy as np

from tutor.kit import alternative, mistake


@mistake("unsummed")
def as_for_a_sum(grad: Any, x: Any, bias: Any) -> Any:
    return [grad, grad]


@mistake("averaged")
def mean(grad: Any, x: Any, bias: Any) -> Any:
    return [grad, grad.mean(axis=0)]


@mistake("along-rows")
def by_example(grad: Any, x: Any, bias: Any) -> Any:
    return [grad, grad.sum(axis=1)]


@mistake("one-total")
def without_an_axis(grad: Any, x: Any, bias: Any) -> Any:
    return [grad, grad.sum()]


@alternative()
def as_a_product(grad: Any, x: Any, bias: Any) -> Any:
    return grad, np.ones(len(grad)) @ grad
