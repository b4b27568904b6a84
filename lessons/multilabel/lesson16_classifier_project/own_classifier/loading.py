"""Reads MorFITT, as its makers publish it."""

import csv
from pathlib import Path
from typing import Any
from unicodedata import normalize

LABELS = (
    *("veterinary", "etiology", "psychology", "surgery", "genetics", "physiology"),
    *("pharmacology", "microbiology", "immunology", "chemistry", "virology", "parasitology"),
)


def read(path: Path) -> tuple[list[str], list[list[int]]]:
    """The abstracts, and a row of twelve 0s and 1s for each."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    texts = [normalize("NFC", row["abstract"]).strip() for row in rows]
    targets = [[int(label in row["specialities"].split("|")) for label in LABELS] for row in rows]
    return texts, targets


def load(folder: Path) -> tuple[list[Any], list[list[int]]]:
    """The arguments of `classify`, and the answers that it must find."""
    texts, targets = read(folder / "dev.tsv")
    return [*read(folder / "train.tsv"), texts], targets
