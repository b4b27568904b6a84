"""From scores to answers, and the choice of the threshold between the two."""

import numpy as np

from tutor.training.metrics import Counts, Flags, Floats

THRESHOLDS = np.arange(1, 100) / 100
UNREACHABLE = 1.0  # the threshold of a model that gives its likeliest label and no other


def sigmoid(scores: Floats) -> Floats:
    return np.asarray((1 + np.tanh(scores.astype(float) / 2)) / 2)


def decide(scores: Floats, threshold: float, *, at_least_one: bool = False) -> Flags:
    """With `at_least_one`, each text gets its likeliest label, whatever the threshold."""
    return _confidences(scores, at_least_one) > threshold


def sweep(scores: Floats, targets: Flags, *, at_least_one: bool = False) -> list[Counts]:
    """The counts at each of `THRESHOLDS`, from one pass over the scores."""
    n_labels, n_bins = targets.shape[1], len(THRESHOLDS) + 1
    passed = np.searchsorted(THRESHOLDS, _confidences(scores, at_least_one))
    cells = passed * n_labels + np.arange(n_labels)
    hits, predicted = (
        np.bincount(chosen, minlength=n_bins * n_labels).reshape(n_bins, -1)[:0:-1].cumsum(0)[::-1]
        for chosen in (cells[targets], cells.ravel())
    )
    actual = targets.sum(0)
    return [Counts(*counts, actual) for counts in zip(hits, predicted, strict=True)]


def choose_threshold(scores: Floats, targets: Flags, *, at_least_one: bool = False) -> float:
    """The threshold with the best weighted F1; among equals, the nearest to 0.5."""
    f1s = np.array([c.weighted_f1 for c in sweep(scores, targets, at_least_one=at_least_one)])
    best = THRESHOLDS[f1s == f1s.max()]
    return float(best[np.abs(best - 0.5).argmin()])


def _confidences(scores: Floats, at_least_one: bool) -> Floats:
    confidences = np.nan_to_num(sigmoid(scores))
    if at_least_one:
        confidences[np.arange(len(scores)), scores.argmax(1)] = np.inf
    return confidences
