"""From a text to the terms that it holds, each with a value."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count

import numpy as np

from tutor.classifier.metrics import Floats, Integers
from tutor.classifier.tokens import FIRST_WORD, UNKNOWN, Vocabulary, tokenise

NGRAM_LENGTHS = (4, 5)
_ACCENT = re.compile("[\u0300-\u036f]")


def ngrams_of(word: str) -> list[str]:
    """The word and its character n-grams, without accents and with a space at either end."""
    edged = f" {_ACCENT.sub('', unicodedata.normalize('NFD', word))} "
    lengths = [length for length in NGRAM_LENGTHS if length < len(edged)]
    return [edged] + [edged[at : at + n] for n in lengths for at in range(len(edged) - n + 1)]


def _terms_of(word: str, ngrams: bool) -> list[str]:
    return ngrams_of(word) if ngrams else [word]


def _joined(arrays: Iterable[Integers]) -> Integers:
    return np.concatenate([np.empty(0, np.int32), *arrays])


class Vectoriser:
    """With `idf`, a term's value is its TF-IDF. Without, it is its share of the text."""

    def __init__(
        self, vocabulary: Vocabulary, idf: Floats | None = None, *, ngrams: bool = False
    ) -> None:
        self.vocabulary, self.idf, self.ngrams = vocabulary, idf, ngrams
        self.ids_of = cache(self._ids_of)
        self._learnt: dict[str, Integers] = {}  # the training words, already cut into terms

    @classmethod
    def tf_idf(cls, texts: Sequence[str], *, ngrams: bool, most_terms: int) -> "Vectoriser":
        """Learn from `texts` which terms there are, and how rare each one is."""
        numbers: dict[str, int] = defaultdict(count().__next__)  # of the terms, as they are met
        terms_of = {
            word: np.fromiter(map(numbers.__getitem__, _terms_of(word, ngrams)), np.int32)
            for word in Vocabulary.of(texts).words
        }
        holders = np.zeros(len(numbers), dtype=int)
        for text in texts:
            holders[_joined(map(terms_of.__getitem__, set(tokenise(text))))] += 1  # once a term
        # Most n-grams occur in one text only, where they can teach nothing about another.
        usable = np.count_nonzero(holders >= (2 if ngrams else 1))
        kept = np.argsort(-holders, kind="stable")[: min(usable, most_terms)]
        idf = 1 + np.log((1 + len(texts)) / (1 + holders[kept]))
        vocabulary = Vocabulary(map(list(numbers).__getitem__, kept))
        reader = cls(vocabulary, np.pad(idf, (FIRST_WORD, 0)).astype(np.float32), ngrams=ngrams)
        ids = vocabulary.ids_of(numbers)
        reader._learnt = {word: ids[terms] for word, terms in terms_of.items()}
        return reader

    def _ids_of(self, word: str) -> Integers:
        ids = self._learnt.get(word)
        return self.vocabulary.ids_of(_terms_of(word, self.ngrams)) if ids is None else ids

    def knows(self, word: str) -> bool:
        return bool((self.ids_of(word) != UNKNOWN).any())

    def count(self, words: Iterable[str]) -> tuple[Integers, Integers]:
        """The ids of the words' terms, in rising order, and how often each occurs."""
        return np.unique(_joined(map(self.ids_of, words)), return_counts=True)

    def weigh(self, ids: Integers, counts: Integers) -> Floats:
        if self.idf is None:
            return np.asarray(counts / counts.sum(), np.float32)
        values = np.log2(1 + counts, dtype=np.float32) * self.idf[ids]
        return np.asarray(values / (np.linalg.norm(values) or 1))

    def read(self, text: str) -> tuple[Integers, Floats]:
        ids, counts = self.count(tokenise(text))
        return ids, self.weigh(ids, counts)
