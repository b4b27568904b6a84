"""Accuracy: the share of words that get the expert's tag."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

TAGS = (
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN"),
    *("NUM", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
)


def tally(predictions: list[list[str]], answers: list[list[str]]) -> NDArray[Any]:
    """(sentences, 2, tags): by the expert's tag, the words that are right, and all the words."""
    counts = np.zeros((len(answers), 2, len(TAGS)))
    for sentence, guessed, right in zip(counts, predictions, answers, strict=True):
        for guess, tag in zip(guessed, right, strict=True):
            sentence[:, TAGS.index(tag)] += guess == tag, 1
    return counts


def score(totals: NDArray[Any]) -> float:
    right, words = totals.sum(axis=1)
    return float(right / words)


def by_label(totals: NDArray[Any]) -> list[float]:
    right, words = totals
    return list(right / np.maximum(words, 1))
