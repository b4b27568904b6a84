from typing import Any

import numpy as np

from tutor.kit import alternative, mistake


@mistake("no-biases")
def unbiased(inputs: Any, weights: Any, biases: Any) -> Any:
    return inputs @ weights


@mistake("number-by-number")
def with_a_star(inputs: Any, weights: Any, biases: Any) -> Any:
    return inputs * weights + biases


@mistake("swapped")
def weights_first(inputs: Any, weights: Any, biases: Any) -> Any:
    return weights @ inputs + biases


@mistake("transposed")
def by_rows(inputs: Any, weights: Any, biases: Any) -> Any:
    return inputs @ weights.T + biases


@alternative()
def row_by_row(inputs: Any, weights: Any, biases: Any) -> Any:
    return np.array([np.dot(row, weights) + biases for row in inputs])
