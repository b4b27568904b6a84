"""A trained model. Every one that we train folds into a weight for each term and label."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.classifier.metrics import UNREACHABLE, Flags, Floats, decide, sigmoid
from tutor.classifier.tokens import tokenise
from tutor.classifier.vectoriser import Vectoriser


@dataclass(frozen=True, eq=False)
class LinearModel:
    labels: tuple[str, ...]
    reader: Vectoriser
    weights: Floats  # (terms, labels)
    bias: Floats  # (labels,)
    threshold: float = 0.5
    at_least_one: bool = False
    synthetic: bool = False  # it learned from a practice corpus

    @property
    def single_label(self) -> bool:
        return self.threshold == UNREACHABLE

    def scores(self, texts: Sequence[str]) -> Floats:
        rows = [values @ self.weights[ids] for ids, values in map(self.reader.read, texts)]
        return np.reshape(rows, (len(texts), len(self.labels))) + self.bias

    def probabilities(self, scores: Floats) -> Floats:
        """Labels that exclude each other share a total of 1."""
        if not self.single_label:
            return sigmoid(scores)
        logs = -np.logaddexp(0, -scores.astype(float))
        return np.asarray(np.exp(logs - np.logaddexp.reduce(logs, axis=-1, keepdims=True)))

    def decide(self, scores: Floats) -> Flags:
        return decide(scores, self.threshold, at_least_one=self.at_least_one)

    def pushes(self, text: str, label: int) -> dict[str, float]:
        """What each word adds to the label's score. With the bias, they add up to it."""
        words = tokenise(text)
        ids, counts = self.reader.count(words)
        each = self.reader.weigh(ids, counts) * self.weights[ids, label] / counts
        return {
            word: times * float(each[np.searchsorted(ids, self.reader.ids_of(word))].sum())
            for word, times in Counter(words).items()
        }
