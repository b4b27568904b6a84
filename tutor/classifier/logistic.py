"""Logistic regression for all labels at once, by conjugate gradients: no learning rate to tune."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from tutor.classifier.matrices import Matrix
from tutor.classifier.metrics import Flags, Floats

PENALTY = 1.0  # each weight w adds PENALTY × w² / 2 to the summed loss
_BIAS_FEATURE = 0.14  # about the spread of the texts along their main direction
_NEWTON_STEPS = 3
_HALVINGS = 30
_ROUNDING = 1e-6  # a relative rise that 32-bit floats cannot tell from none
_TINY = 1e-20


@dataclass(frozen=True, eq=False)
class FeatureMap:
    """A linear map of the TF-IDF values, so that an ensemble of them is linear too.

    A model's scores are `features @ (scale * weights)`.
    """

    features: Matrix
    scale: Floats
    topics: Floats | None = None  # (terms, features), when the features are not the terms

    def term_weights(self, weights: Floats) -> Floats:
        return self.scale * weights if self.topics is None else self.topics @ weights


class Fit(NamedTuple):
    weights: Floats  # (terms, labels)
    bias: Floats
    scores: Floats  # of the training texts


def fit(feature_map: FeatureMap, targets: Flags, importance: Floats) -> Iterator[Fit]:
    """A better fit after each pass over the texts, for as long as the caller asks."""
    features = feature_map.features
    importance = importance / importance.mean(0)
    # Centring the features keeps the bias from fighting the weights, which would slow both.
    centre = np.asarray(features.sum(0)) / len(targets)
    weights = np.zeros((len(centre) + 1, targets.shape[1]), np.float32)  # the last row is the bias
    scores = np.zeros(targets.shape, np.float32)
    direction = previous = np.zeros_like(weights)
    while True:
        errors = importance * (expit(scores) - targets)
        totals = errors.sum(0)
        slopes = feature_map.scale * (features.T @ errors - np.outer(centre, totals))
        gradient = np.vstack([slopes + PENALTY * weights[:-1], _BIAS_FEATURE * totals])
        direction = _memory(gradient, previous) * direction - gradient
        previous = gradient
        scaled = feature_map.scale * direction[:-1]
        change = features @ scaled - centre @ scaled + _BIAS_FEATURE * direction[-1]
        step = _best_step(scores, change, targets, importance, weights[:-1], direction[:-1])
        weights, scores = weights + step * direction, scores + step * change
        bias = _BIAS_FEATURE * weights[-1] - centre @ (feature_map.scale * weights[:-1])
        yield Fit(feature_map.term_weights(weights[:-1]), bias, scores)


def _dot(first: Floats, second: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->j", first, second))


def _memory(gradient: Floats, previous: Floats) -> Floats:
    """How much of the last direction each label keeps (Polak and Ribière's rule)."""
    ratio = _dot(gradient, gradient - previous) / (_dot(previous, previous) + _TINY)
    return np.asarray(ratio.clip(0, 10))


def _best_step(
    scores: Floats,
    change: Floats,
    targets: Flags,
    importance: Floats,
    weights: Floats,
    direction: Floats,
) -> Floats:
    """How far each label should go along its direction, by Newton's method.

    Where the loss is nearly flat, Newton's step overshoots: it is halved until the objective falls.
    """
    along, length = PENALTY * _dot(weights, direction), PENALTY * _dot(direction, direction)
    signs = np.where(targets, np.float32(-1), np.float32(1))

    def objective(step: Floats, labels: Flags | slice = slice(None)) -> Floats:
        wrongness = signs[:, labels] * (scores[:, labels] + step[labels] * change[:, labels])
        costs = np.maximum(wrongness, 0) + np.log1p(np.exp(-np.abs(wrongness)))
        penalty = step * along + step**2 * length / 2
        return np.asarray((importance[:, labels] * costs).sum(0, float) + penalty[labels])

    step = np.zeros_like(along)
    lowest = objective(step)
    for _round in range(_NEWTON_STEPS):
        probabilities = expit(scores + step * change)
        slope = _dot(importance * (probabilities - targets), change) + along + step * length
        bend = _dot(importance * probabilities * (1 - probabilities), change**2) + length
        move = -slope / (bend + _TINY)
        reached = objective(step + move)
        for _halving in range(_HALVINGS):
            if not (rose := reached > lowest + _ROUNDING * np.abs(lowest)).any():
                break
            move[rose] /= 2
            reached[rose] = objective(step + move, rose)
        step, lowest = np.where(rose, step, step + move), np.where(rose, lowest, reached)
    return step
