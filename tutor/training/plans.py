"""The first model's settings, and everything that they decide before training starts."""

import math
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np

from tutor.corpora.texts import Dataset
from tutor.training.epochs import Loss
from tutor.training.limits import check_run, check_size
from tutor.training.metrics import Flags, Floats, Integers, indicator
from tutor.training.tokens import FIRST_WORD, PADDING, Vocabulary, tokenise

_STEPS_AN_EPOCH = 6
_EMBEDDING_SPREAD = 0.02  # small, so that a word seen once brings no noise of its own


@dataclass(frozen=True)
class Settings:
    learning_rate: float = 0.05
    epochs: int = 10
    batch_size: int = 256
    dim: int = 64
    label_weights: float = 0.0
    seed: int = 0


def batch_size_for(n_texts: int) -> int:
    """The power of two that gives a few steps an epoch, however many texts there are."""
    return min(max(1 << round(math.log2(max(n_texts / _STEPS_AN_EPOCH, 1))), 2), 1024)


@dataclass(frozen=True, eq=False)
class Encoded:
    """A corpus as token ids. One serves any number of runs."""

    dataset: Dataset
    vocabulary: Vocabulary
    train: Sequence[Integers]
    validation: Sequence[Integers]

    @classmethod
    def of(cls, dataset: Dataset) -> "Encoded":
        # Words are numbered as they are met, so that each text is tokenised only once.
        ids: dict[str, int] = defaultdict(count(FIRST_WORD).__next__)

        @cache  # a large corpus repeats what stands between its spaces
        def packed(piece: str) -> bytes:
            return array("i", map(ids.__getitem__, tokenise(piece))).tobytes()

        train = [
            np.frombuffer(bytearray().join(map(packed, text.split())), np.intc)
            for text in dataset.train.texts
        ]
        vocabulary = Vocabulary(ids)
        validation = [vocabulary.ids_of(tokenise(text)) for text in dataset.validation.texts]
        return cls(dataset, vocabulary, train, validation)


class Parameters(NamedTuple):
    embedding: Floats  # (n_tokens, dim)
    weight: Floats  # (n_labels, dim)
    bias: Floats  # (n_labels,)


@dataclass(frozen=True, eq=False)
class Plan:
    """Two faithful trainers that follow one plan end with the same model."""

    settings: Settings
    texts: Sequence[Integers]
    targets: Flags
    loss: Loss
    start: Parameters

    @classmethod
    def of(cls, encoded: Encoded, settings: Settings) -> "Plan":
        dataset, dim = encoded.dataset, settings.dim
        n_tokens, n_labels = len(encoded.vocabulary), len(dataset.labels)
        check_run(dataset, settings.epochs, settings.seed)
        steps = settings.epochs * math.ceil(len(encoded.train) / settings.batch_size)
        check_size((n_tokens + n_labels) * dim + n_labels, steps)
        targets = indicator(dataset.train.labels, n_labels)
        loss = Loss.balancing(targets, settings.label_weights)
        random = np.random.default_rng(settings.seed)

        def uniform(rows: int, spread: float) -> Floats:
            return (random.random((rows, dim), dtype=np.float32) - 0.5) * (2 * spread)

        start = Parameters(
            uniform(n_tokens, _EMBEDDING_SPREAD), uniform(n_labels, dim**-0.5), loss.prior
        )
        start.embedding[PADDING] = 0
        return cls(settings, encoded.train, targets, loss, start)

    def epochs(self) -> Iterator[list[Integers]]:
        """Each epoch's batches, as row numbers."""
        size = self.settings.batch_size
        for epoch in range(1, self.settings.epochs + 1):
            order = np.random.default_rng([self.settings.seed, epoch]).permutation(len(self.texts))
            yield [order[first : first + size] for first in range(0, len(order), size)]


# After each step: the batch's loss and, when an epoch ends, the model folded to (weights, bias).
Step = tuple[float, tuple[Floats, Floats] | None]
Trainer = Callable[[Plan], Iterator[Step]]
