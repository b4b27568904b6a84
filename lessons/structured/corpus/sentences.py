"""Sentences whose words carry Universal Dependencies part-of-speech tags."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

# French GSD uses all the universal tags but PART.
TAGS = (
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN"),
    *("NUM", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
)
HELD_OUT_ONE_IN = 10


@dataclass(frozen=True)
class Sentence:
    words: tuple[str, ...]
    tags: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Treebank:
    """Compared by identity, so that it is a cheap key for a cache."""

    synthetic: bool
    train: tuple[Sentence, ...]
    held_out: tuple[Sentence, ...]
    test: tuple[Sentence, ...]

    @classmethod
    def of(cls, learning: Sequence[Sentence], test: Sequence[Sentence], *, synthetic: bool) -> Self:
        """Hold every tenth sentence out of `learning`, to choose settings on."""
        train = (sentence for at, sentence in enumerate(learning) if at % HELD_OUT_ONE_IN)
        return cls(synthetic, tuple(train), tuple(learning[::HELD_OUT_ONE_IN]), tuple(test))
