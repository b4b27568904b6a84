"""Reads MorFITT, as its makers publish it, and cuts out the characters to predict."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from unicodedata import normalize

ALPHABET = " abcdefghijklmnopqrstuvwxyzàâçèéêîïôùûœ0123456789.,;:'-()%/=<+¶#"
_UNKNOWN = re.compile(f"[^{re.escape(ALPHABET)}]")
# Contexts are far apart, so that none holds the character that follows another.
LENGTH, STRIDE = 32, 150


def clean(abstracts: Iterable[str]) -> str:
    return "¶".join(map(_clean_one, abstracts))  # in one piece, it would hold up other threads


def _clean_one(abstract: str) -> str:
    text = normalize("NFC", abstract.strip()).lower().replace("’", "'")
    return _UNKNOWN.sub("#", re.sub(r"[^\S ]", " ", text))


def cut(train: str, unseen: str) -> tuple[list[Any], list[int]]:
    """The arguments of `predict`, and the id of the character after each context."""
    places = range(LENGTH, len(unseen), STRIDE)
    contexts = [unseen[at - LENGTH : at] for at in places]
    return [train, contexts, ALPHABET], [ALPHABET.index(unseen[at]) for at in places]


def load(folder: Path) -> tuple[list[Any], list[int]]:
    def read(name: str) -> str:
        with (folder / name).open(encoding="utf-8", newline="") as file:
            return clean(row["abstract"] for row in csv.DictReader(file, delimiter="\t"))

    return cut(read("train.tsv"), read("dev.tsv"))
