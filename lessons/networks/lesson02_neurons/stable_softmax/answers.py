from typing import Any

import numpy as np

from tutor.kit import alternative, mistake


@mistake("overflow")
def textbook(scores: Any) -> Any:
    return np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True)


@mistake("one-shift")
def shifted_together(scores: Any) -> Any:
    powers = np.exp(scores - scores.max())
    return powers / powers.sum(axis=1, keepdims=True)


@mistake("one-total")
def over_the_batch(scores: Any) -> Any:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return powers / powers.sum()


@mistake("columns")
def down_the_columns(scores: Any) -> Any:
    powers = np.exp(scores - scores.max(axis=0, keepdims=True))
    return powers / powers.sum(axis=0, keepdims=True)


@mistake("axis-lost")
def flat_totals(scores: Any) -> Any:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1)


@mistake("axis-lost")
def flat_throughout(scores: Any) -> Any:
    powers = np.exp(scores - scores.max(axis=1))
    return powers / powers.sum(axis=1)


@alternative()
def through_logarithms(scores: Any) -> Any:
    return np.exp(scores - np.logaddexp.reduce(scores, axis=1)[:, None])
