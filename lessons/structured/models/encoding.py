"""Turns sentences into rows of the weight table, and packs a trained tagger to keep it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..corpus.sentences import TAGS, Sentence, Treebank
from .clues import clues_of
from .search import Costs, Numbers

UNKNOWN = len(TAGS)  # the row that is always zero
FIRST_CLUE = UNKNOWN + 1


@dataclass(frozen=True)
class Example:
    words: Sequence[str]
    clues: Numbers  # (words, clues)
    tags: Numbers  # (words,)


@dataclass(frozen=True)
class Encoder:
    level: str
    rows: dict[str, int]

    @property
    def size(self) -> int:
        return FIRST_CLUE + len(self.rows)

    def clues(self, words: Sequence[str], *, learn: bool = False) -> Numbers:
        found, rows = clues_of(words, self.level), self.rows
        if learn:
            return np.array(
                [[rows.setdefault(c, FIRST_CLUE + len(rows)) for c in cs] for cs in found]
            )
        return np.array([[rows.get(clue, UNKNOWN) for clue in clues] for clues in found])

    def examples(self, sentences: Sequence[Sentence], *, learn: bool = False) -> list[Example]:
        return [
            Example(s.words, self.clues(s.words, learn=learn), np.array([*map(TAGS.index, s.tags)]))
            for s in sentences
        ]


@lru_cache(maxsize=1)
def encode(treebank: Treebank, level: str) -> tuple[Encoder, list[Example], list[Example]]:
    """The clues of the training part, that part as examples, and the held-out part."""
    encoder = Encoder(level, {})
    train = encoder.examples(treebank.train, learn=True)
    return encoder, train, encoder.examples(treebank.held_out)


def pack(encoder: Encoder, weights: Costs) -> dict[str, NDArray[Any]]:
    """Arrays for a run to keep. Most clues never got a weight, and are left out."""
    used = np.count_nonzero(weights, axis=1) > 0
    used[:FIRST_CLUE] = True
    names = "\n".join(clue for clue, row in encoder.rows.items() if used[row])
    return {
        "clues": np.frombuffer(names.encode(), np.uint8),
        "weights": weights[used].astype(np.float32),
    }


def unpack(arrays: Mapping[str, NDArray[Any]], level: str) -> tuple[Encoder, Costs]:
    return Encoder(level, _rows(arrays["clues"].tobytes())), arrays["weights"]


@lru_cache(maxsize=1)  # a typed sentence is tagged again at every key
def _rows(names: bytes) -> dict[str, int]:
    return {name: row for row, name in enumerate(names.decode().split("\n"), FIRST_CLUE)}
