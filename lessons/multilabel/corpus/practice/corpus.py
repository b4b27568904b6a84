"""Deals out MorFITT's label counts and has an abstract written for each hand of labels."""

from bisect import bisect
from collections.abc import Callable
from itertools import accumulate
from random import Random

from tutor.kit.corpora import Dataset, Example

from ..specialties import LABEL_COUNTS, LABELS_PER_ABSTRACT, SPLITS
from .lexicon import Field, read_fields, read_sections
from .writer import Writer

NAME = "practice"
_NEIGHBOUR_ODDS = 5


def generate(seed: int = 0) -> Dataset:
    # Python promises the same sequence in every version for `random` alone, not for `choice`.
    draw = Random(seed).random
    fields = read_fields()
    writer = Writer(fields, read_sections(), draw)
    parts = [
        [Example(writer.abstract(hand), hand) for hand in _deal(split, fields, draw)]
        for split in SPLITS
    ]
    return Dataset.of(NAME, parts, synthetic=True)


def _deal(split: str, fields: dict[str, Field], draw: Callable[[], float]) -> list[tuple[str, ...]]:
    """The hands of several labels are drawn first, and each label left over is a hand alone."""
    left = dict(LABEL_COUNTS[split])
    labels = list(left)
    hands: list[tuple[str, ...]] = []
    for size, count in enumerate(LABELS_PER_ABSTRACT[split][1:], 2):
        for _ in range(count):
            hand: list[str] = []
            odds = dict(left)
            while len(hand) < size:
                bounds = list(accumulate(odds.values()))
                label = labels[bisect(bounds, draw() * bounds[-1])]
                if not hand:
                    for neighbour in fields[label].neighbours:
                        odds[neighbour] *= _NEIGHBOUR_ODDS
                hand.append(label)
                odds[label] = 0
                left[label] -= 1
            hands.append(tuple(hand))
    hands += [(label,) for label, count in left.items() for _ in range(count)]
    return sorted(hands, key=lambda _hand: draw())
