"""The n-gram model, on arrays: fast enough for millions of characters."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .characters import ALPHABET, LEAD, SCORED, Ids, Text

SYMBOLS = len(ALPHABET)
LONGEST_CONTEXT = 7
# The 5-gram model that the networks are measured against. Its smoothing was chosen on validation.
RIVAL_CONTEXT, RIVAL_EXTRA = 4, 0.02

Integers = NDArray[np.int64]


def followers(text: Text, context: Ids) -> Integers:
    """How often each symbol follows `context` in the training text."""
    first = _ngrams(np.pad(context, (0, 1)), len(context) + 1)[0]
    bounds = _sorted_ngrams(text, len(context) + 1).searchsorted(first + np.arange(SYMBOLS + 1))
    counts: Integers = np.diff(bounds)
    return counts


def counting_bits(text: Text, context: int, extra: float, *, training: bool = False) -> float:
    """Bits a character on the validation text, or on as much of the training text."""
    counts, totals = _counts(text, context, training)
    return float(-np.log2((counts + extra) / (totals + extra * SYMBOLS)).mean())


def rival_bits(text: Text) -> float:
    return counting_bits(text, RIVAL_CONTEXT, RIVAL_EXTRA)


def _ngrams(ids: Ids, n: int) -> Integers:
    """Each run of n ids as one number in base 64, so that those of one context sort together."""
    numbers = np.zeros(len(ids) - n + 1, np.int64)
    for place in range(n):
        numbers *= SYMBOLS
        numbers += ids[place : place + len(numbers)]
    return numbers


@lru_cache(maxsize=2)
def _sorted_ngrams(text: Text, n: int) -> Integers:
    return np.sort(_ngrams(text.train, n))


@lru_cache(maxsize=2 * (LONGEST_CONTEXT + 1))
def _counts(text: Text, context: int, training: bool) -> tuple[Integers, Integers]:
    """For the scored characters: how often training had each after its context, and the context."""
    scored = (text.train if training else text.validation)[LEAD - context : LEAD + SCORED]
    ngrams, find = (
        np.sort(_ngrams(scored, context + 1)),
        _sorted_ngrams(text, context + 1).searchsorted,
    )
    firsts = ngrams - ngrams % SYMBOLS
    return find(ngrams + 1) - find(ngrams), find(firsts + SYMBOLS) - find(firsts)
