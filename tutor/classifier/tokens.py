"""From text to token ids."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, repeat
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.classifier.metrics import Integers

PADDING = 0
UNKNOWN = 1
FIRST_WORD = 2
WORD = re.compile(r"\w+")


def normalise(text: str) -> str:
    """Lower case, with each accent joined to its letter: some systems paste them apart."""
    return unicodedata.normalize("NFC", text.lower())


def tokenise(text: str) -> list[str]:
    return WORD.findall(normalise(text))


class Vocabulary:
    """Numbers words from 2 on, in order of first appearance. Its length counts ids 0 and 1."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(dict.fromkeys(words))
        self.ids = {word: index for index, word in enumerate(self.words, FIRST_WORD)}

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Vocabulary":
        return cls(chain.from_iterable(map(tokenise, texts)))

    def __len__(self) -> int:
        return FIRST_WORD + len(self.words)

    def ids_of(self, words: Iterable[str]) -> "Integers":
        import numpy as np  # the lesson on tokens does without its 12 MB

        return np.fromiter(map(self.ids.get, words, repeat(UNKNOWN)), np.int32)

    def encode(self, text: str) -> list[int]:
        return [self.ids.get(word, UNKNOWN) for word in tokenise(text)]
