from typing import Any

import numpy as np

from tutor.kit import alternative, mistake


def _costs(scores: Any, labels: Any) -> Any:
    return np.logaddexp.reduce(scores, axis=1) - scores[np.arange(len(labels)), labels]


@mistake("summed")
def total(scores: Any, labels: Any) -> Any:
    return _costs(scores, labels).sum()


@mistake("negative")
def log_likelihood(scores: Any, labels: Any) -> Any:
    return -_costs(scores, labels).mean()


@mistake("each-cost")
def unaveraged(scores: Any, labels: Any) -> Any:
    return _costs(scores, labels)


@mistake("log-of-zero")
def from_probabilities(scores: Any, labels: Any) -> Any:
    return -np.log(np.exp(-_costs(scores, labels))).mean()


@alternative()
def unshifted(scores: Any, labels: Any) -> Any:
    return _costs(scores, labels).mean()
