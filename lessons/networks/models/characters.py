"""MorFITT's abstracts as one long row of characters, each replaced by its id."""

import re
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from tutor.kit.corpora import Dataset, load_corpus

CORPUS = "morfitt"
END, OTHER = "¶", "#"
ALPHABET = " abcdefghijklmnopqrstuvwxyzàâçèéêîïôùûœ0123456789.,;:'-()%/=<+" + END + OTHER
# Every model is scored on the same characters, which follow enough others to fill any context.
LEAD, SCORED = 32, 60_000

Ids = NDArray[np.uint8]

_OUTSIDE = re.compile(f"[^{re.escape(ALPHABET)}]")
_IDS = {ord(character): index for index, character in enumerate(ALPHABET)}


@dataclass(frozen=True, eq=False)
class Text:
    train: Ids
    validation: Ids
    synthetic: bool


def encode(text: str) -> Ids:
    plain = re.sub(r"\s", " ", normalize("NFC", text).lower().replace("’", "'"))
    return np.frombuffer(_OUTSIDE.sub(OTHER, plain).translate(_IDS).encode("ascii"), np.uint8)


def decode(ids: Ids | list[int]) -> str:
    return "".join(ALPHABET[index] for index in ids)


def visible(text: str) -> str:
    return text.replace(" ", "_")


def load_text() -> Text:
    return _text_of(load_corpus(CORPUS))


@lru_cache(maxsize=1)
def _text_of(corpus: Dataset) -> Text:
    train, validation = (END.join(split.texts) for split in (corpus.train, corpus.validation))
    scored = encode(validation[: LEAD + SCORED])[: LEAD + SCORED]
    return Text(encode(train), scored, corpus.synthetic)
