"""Trains two greedy taggers side by side: one by behaviour cloning, one by DAgger."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tutor.kit import Update

from ..corpus.sentences import TAGS, Treebank
from .encoding import Example, encode
from .perceptron import Perceptron, costs
from .reporting import METHODS
from .scoring import chance_spread, expert_tags
from .search import Costs, Numbers

Lesson = tuple[Example, Numbers]  # a sentence, and the tags that make its states


def roll_in(
    weights: Costs, example: Example, slips: float, random: Generator
) -> tuple[Numbers, Numbers]:
    """The policy's decisions, and the history it saw: a slip records a random tag instead."""
    word, pair = costs(weights, example.clues)
    slipped = (random.random(len(word)) < slips).tolist()
    history = random.integers(len(pair), size=len(word)).tolist()
    # The decision at each word after each possible tag.
    after = (word[:, None, :] + pair).argmin(axis=2).tolist()
    decisions = []
    for at in range(len(word)):
        decisions.append(after[at][history[at - 1]] if at else int(word[0].argmin()))
        if not slipped[at]:
            history[at] = decisions[at]
    return np.array(decisions), np.array(history)


@dataclass(frozen=True)
class Trial:
    """A policy left to itself. Both arrays have an entry for each word."""

    right: Numbers
    astray: Numbers  # whether the tag before it was wrong

    @classmethod
    def of(cls, weights: Costs, examples: Sequence[Example], slips: float, seed: int) -> "Trial":
        random = np.random.default_rng(seed)  # the same slips for both policies
        decisions, astray = [], []
        for example in examples:
            decided, history = roll_in(weights, example, slips, random)
            decisions.append(decided)
            astray.append(np.append(False, history[:-1] != example.tags[:-1]))
        right = np.concatenate(decisions) == expert_tags(examples)
        return cls(right.astype(np.intp), np.concatenate(astray).astype(np.intp))

    def scores(self) -> dict[str, float]:
        after_right, after_wrong = self.right[self.astray == 0], self.right[self.astray == 1]
        return {
            "all": float(self.right.mean()),
            "after-right": float(after_right.mean()),
            "after-wrong": float(after_wrong.mean()),
            "astray": len(after_wrong),
        }


def train_both(
    treebank: Treebank, *, rounds: int, clues: str, slips: float, seed: int
) -> Iterator[Update]:
    """Both get as many examples and as many passes: only the states differ."""
    done, total = 0, len(METHODS) * rounds * (rounds + 1) // 2
    yield Update(done, total, facts={"synthetic": treebank.synthetic})
    encoder, train, held_out = encode(treebank, clues)
    models = {method: Perceptron(encoder.size, len(TAGS)) for method in METHODS}
    piles: dict[str, list[Lesson]] = {method: [] for method in METHODS}
    random = np.random.default_rng(seed)
    for number in range(1, rounds + 1):
        shown = [(example, example.tags) for example in train]
        piles["cloning"] += shown
        piles["dagger"] += shown if number == 1 else _visit(models["dagger"], train, slips, random)
        order = random.permutation(number * len(train))
        for part in np.split(order, number):
            for method, model in models.items():
                for example, history in (piles[method][index] for index in part):
                    model.learn_decisions(example.clues, history, example.tags)
                done += 1
                yield Update(done, total)
        trials = {m: Trial.of(models[m].averaged(), held_out, slips, seed) for m in METHODS}
        scores = {method: trial.scores() for method, trial in trials.items()}
        lead = trials["dagger"].right - trials["cloning"].right
        yield Update(
            done,
            total,
            point={"round": number, **{method: scores[method]["all"] for method in METHODS}},
            facts={**scores, "spread": chance_spread(lead, held_out)},
        )


def _visit(
    model: Perceptron, train: Sequence[Example], slips: float, random: Generator
) -> list[Lesson]:
    weights = model.averaged()
    return [(example, roll_in(weights, example, slips, random)[1]) for example in train]
