"""MorFITT, French abstracts labelled with medical specialties, or its synthetic stand-in."""

import csv
from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from tutor.kit.corpora import Dataset, Example, corpus_files

from .specialties import LABEL_COUNTS, LABELS, specialty_name

__all__ = ["LABELS", "LABEL_COUNTS", "load", "specialty_name"]

NAME = "morfitt"


def load() -> Dataset:
    """The real corpus if it is there at this moment, else the practice corpus."""
    return _load(corpus_files(NAME))


@lru_cache(maxsize=1)
def _load(files: tuple[Path, ...]) -> Dataset:
    if not files:
        from .practice.corpus import generate

        return generate()
    return Dataset.of(NAME, [_read(file) for file in files])


def _read(path: Path) -> list[Example]:
    """The store has checked the file, so it is exactly as published."""
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Example(
                normalize("NFC", row["abstract"]).strip(), tuple(row["specialities"].split("|"))
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]
