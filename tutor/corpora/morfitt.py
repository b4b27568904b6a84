"""MorFITT, French abstracts labelled with medical specialties, or its synthetic stand-in."""

import csv
from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from tutor.corpora import store
from tutor.corpora.known import CORPORA
from tutor.corpora.specialties import LABEL_COUNTS, LABELS, specialty_name
from tutor.corpora.texts import Dataset, Example

__all__ = ["LABELS", "LABEL_COUNTS", "load", "specialty_name"]

NAME = "morfitt"


def load() -> Dataset:
    """The real corpus if it is there at this moment, else the practice corpus."""
    return _load(store.locate(NAME))


@lru_cache(maxsize=1)
def _load(folder: Path | None) -> Dataset:
    if folder is None:
        from tutor.corpora.practice.corpus import generate

        return generate()
    return Dataset.of(NAME, [_read(folder / file.name) for file in CORPORA[NAME].files])


def _read(path: Path) -> list[Example]:
    """The store has checked the file, so it is exactly as published."""
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Example(
                normalize("NFC", row["abstract"]).strip(), tuple(row["specialities"].split("|"))
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]
