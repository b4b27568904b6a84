"""Trains the structured perceptron on a treebank, reporting as it goes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from tutor.kit import Update

from ..corpus.sentences import TAGS, Treebank
from .encoding import Example, encode, pack
from .perceptron import Perceptron
from .scoring import (
    accuracy,
    all_words,
    chance_spread,
    commonest_tags,
    confusions,
    expert_tags,
    tag_all,
)
from .search import Costs, greedy

REPORTS_PER_EPOCH = 3
CONFUSIONS_KEPT, WORDS_KEPT = 6, 3


def train_tagger(
    treebank: Treebank, *, epochs: int, clues: str, margin: int, seed: int
) -> Iterator[Update]:
    total = epochs * REPORTS_PER_EPOCH
    yield Update(0, total, facts={"synthetic": treebank.synthetic})
    encoder, train, held_out = encode(treebank, clues)
    baseline = accuracy(commonest_tags(train, held_out), held_out)
    yield Update(0, total, facts={"baseline": baseline})

    model, random = Perceptron(encoder.size, len(TAGS)), np.random.default_rng(seed)
    sample = train[:: len(train) // len(held_out)]
    orders = (random.permutation(len(train)) for _ in range(epochs))
    parts = (part for order in orders for part in np.array_split(order, REPORTS_PER_EPOCH))
    for done, part in enumerate(parts, 1):
        for index in part:
            model.learn_path(train[index].clues, train[index].tags, margin)
        weights = model.averaged()
        point = {
            "epoch": done / REPORTS_PER_EPOCH,
            "train": accuracy(tag_all(weights, sample), sample),
            "held-out": accuracy(tag_all(weights, held_out), held_out),
        }
        yield Update(done, total, point)

    facts = {
        "held-out": scores(weights, train, held_out),
        "test": scores(weights, train, encoder.examples(treebank.test)),
        "confusions": [
            [right, guess, len(words), [word for word, _ in Counter(words).most_common(WORDS_KEPT)]]
            for right, guess, words in confusions(tag_all(weights, held_out), held_out)
        ][:CONFUSIONS_KEPT],
    }
    yield Update(total, total, facts=facts, arrays=pack(encoder, weights))


def scores(weights: Costs, train: Sequence[Example], examples: Sequence[Example]) -> dict[str, Any]:
    right = tag_all(weights, examples) == expert_tags(examples)
    known = set(all_words(train))
    seen = np.array([word in known for word in all_words(examples)])
    return {
        "words": len(right),
        "baseline": accuracy(commonest_tags(train, examples), examples),
        "greedy": accuracy(tag_all(weights, examples, greedy), examples),
        "viterbi": float(right.mean()),
        "spread": chance_spread(right, examples),
        "seen": float(right[seen].mean()),
        "unseen": float(right[~seen].mean()),
    }
