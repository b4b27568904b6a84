"""From scores to decisions, and how good those decisions are."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]  # (texts, labels)
Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]


def indicator(label_sets: Sequence[Sequence[int]], n_labels: int) -> Flags:
    """One row per text, true at each of its labels."""
    flags = np.zeros((len(label_sets), n_labels), dtype=bool)
    rows = np.repeat(np.arange(len(label_sets)), [len(labels) for labels in label_sets])
    flags[rows, list(chain.from_iterable(label_sets))] = True
    return flags


def _rate(part: Any, whole: Any) -> Floats:
    return np.asarray(part / np.maximum(whole, 1))


@dataclass(frozen=True)
class Counts:
    """The three counts behind every score, one entry per label."""

    true_positives: Integers
    predicted: Integers
    actual: Integers

    @classmethod
    def of(cls, decisions: Flags, targets: Flags) -> "Counts":
        return cls((decisions & targets).sum(0), decisions.sum(0), targets.sum(0))

    @property
    def precision(self) -> Floats:
        return _rate(self.true_positives, self.predicted)

    @property
    def recall(self) -> Floats:
        return _rate(self.true_positives, self.actual)

    @property
    def f1(self) -> Floats:
        return _rate(2 * self.true_positives, self.predicted + self.actual)

    @property
    def weighted_f1(self) -> float:
        return float(_rate(self.f1 @ self.actual, self.actual.sum()))

    @property
    def macro_f1(self) -> float:
        return float(self.f1.mean())


def weighted_f1(decisions: Flags, targets: Flags) -> float:
    return Counts.of(decisions, targets).weighted_f1


def baseline_f1(training_targets: Flags, targets: Flags) -> float:
    """The score of always answering the training split's most frequent label."""
    decisions = np.zeros_like(targets)
    decisions[:, training_targets.sum(0).argmax()] = True
    return weighted_f1(decisions, targets)


def bootstrap_interval(
    decisions: Flags, targets: Flags, *, draws: int = 1000, seed: int = 0
) -> tuple[float, float]:
    """The range of weighted F1 over the middle 95 % of redraws of the texts, with replacement."""
    random = np.random.default_rng(seed)
    columns = [flags.astype(np.float32) for flags in (decisions & targets, decisions, targets)]
    scores = []
    for _ in range(draws):
        drawn = random.integers(len(targets), size=len(targets))
        copies = np.bincount(drawn, minlength=len(targets)).astype(np.float32)
        scores.append(Counts(*((copies @ flags).astype(int) for flags in columns)).weighted_f1)
    low, high = np.quantile(scores, [0.025, 0.975])
    return float(low), float(high)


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
