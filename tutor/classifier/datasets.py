"""A user's table, or folder of tables, as texts to train, validate and test on."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tutor.classifier import columns
from tutor.classifier.formats import refusal
from tutor.classifier.sheets import OnProgress, ReadOptions, Sheet, read_sheet
from tutor.classifier.texts import Dataset, Example
from tutor.i18n import _

MAX_LABELS = 500
MIN_TEXTS = 10
SHARES = (0.70, 0.15, 0.15)
_PART_NAMES = ("train",), ("dev", "validation", "valid", "val"), ("test",)
_SUFFIXES = "tsv", "csv", "jsonl", "xlsx"

Part = list[Example]


class Reading(NamedTuple):
    """How the files were understood."""

    dataset: Dataset
    header: bool
    text_column: str
    label_columns: list[str]
    skipped: list[tuple[str, int]]  # the file and line of each row that lacks a text or a label
    repeated: int  # texts left out of a later part, since an earlier one has them


def files_of(path: Path) -> list[Path]:
    """The file itself, or a folder's files for training, validation (if any) and test."""
    if not os.path.isdir(path):  # noqa: PTH112 (it never raises)
        return [path]
    wanted = ([path / f"{x}.{end}" for end in _SUFFIXES for x in names] for names in _PART_NAMES)
    found = [next(filter(os.path.exists, files), None) for files in wanted]
    if not (found[0] and found[-1]):
        raise refusal(path, _("it needs train.tsv and test.tsv, or the same in another format."))
    return [file for file in found if file]


def read_dataset(
    path: Path, options: ReadOptions, seed: int = 0, progress: OnProgress = lambda rows: None
) -> Reading:
    sheets = [read_sheet(file, options, progress=progress) for file in files_of(path)]
    text, labels = columns.text_and_label_columns(sheets[0], options)
    parts, skipped = _examples(sheets, (text, labels), options)
    count = len({label for part in parts for example in part for label in example.labels})
    if not 2 <= count <= MAX_LABELS:
        problem = _("training takes from 2 to {a} labels, and it has {b:,}.", a=MAX_LABELS, b=count)
        raise refusal(path, f"{problem} {_('Check --label-column and --label-separator.')}")
    repeated = _drop_repeats(parts) if len(parts) > 1 else 0
    if len(parts) < len(SHARES):
        parts[:1] = split(parts[0], SHARES[: len(SHARES) + 1 - len(parts)], seed, sheets[0].name)
    if not parts[1]:
        problem = _("every validation text is also a training text ({n:,} repeats).", n=repeated)
        raise refusal(path, problem)
    dataset = Dataset.of(path.resolve().name if sheets[1:] else path.name, parts)
    return Reading(dataset, bool(sheets[0].header), text, labels, skipped, repeated)


def _examples(
    sheets: list[Sheet], first: tuple[str, list[str]], options: ReadOptions
) -> tuple[list[Part], list[tuple[str, int]]]:
    """The first sheet's columns serve for each other one that has them."""
    flags = len(first[1]) > 1 and not set(first[1]).isdisjoint(columns.flag_columns(sheets[0]))
    chosen, places = [], dict[str, tuple[str, int]]()
    for sheet in sheets:
        alike = {first[0], *first[1]} <= set(sheet.columns)
        text, labels = first if alike else columns.text_and_label_columns(sheet, options)
        chosen.append((sheet, text, labels))
        columns.check_no_row_is_swallowed(sheet, text, labels[0])
        for label in [] if flags else labels:
            for row, cell in zip(sheet.filled, sheet.cells(label), strict=True):
                places.setdefault(cell, (sheet.name, row.line))
    separator = options.label_separator or columns.find_separator(places)
    held = {cell: columns.split_labels(cell, separator) for cell in places}
    parts, skipped = [], []
    for sheet, text, labels in chosen:
        cells = zip(*map(sheet.cells, labels), strict=True)
        named = (tuple(sorted({x for cell in row for x in held[cell]})) or None for row in cells)
        found = columns.flagged_labels(sheet, labels) if flags else named
        rows = list(zip(sheet.filled, sheet.cells(text), found, strict=True))
        parts.append([Example(cell, x) for _row, cell, x in rows if cell and x is not None])
        skipped += [(sheet.name, row.line) for row, cell, x in rows if not cell or x is None]
        if not parts[-1]:
            raise refusal(sheet.name, _("no row has both a text and a label."))
    return parts, skipped


def _drop_repeats(parts: list[Part]) -> int:
    seen, dropped = set[bytes](), 0
    for part in parts:
        keys = [_fingerprint(example.text, 0) for example in part]
        part[:] = [example for example, key in zip(part, keys, strict=True) if key not in seen]
        dropped += len(keys) - len(part)
        seen.update(keys)
    return dropped


def split(examples: Part, shares: Sequence[float], seed: int, name: str) -> list[Part]:
    """Parts that depend on the examples and the seed, and not on the examples' order.

    Copies of a text stay together, each label is spread in about the same shares, and every
    label has a text in the first part, to be learnt from.
    """
    copies = defaultdict(list)
    for example in examples:
        copies[_fingerprint(example.text, seed)].append(example)
    labels = {key: {x for each in group for x in each.labels} for key, group in copies.items()}
    uses = Counter(label for found in labels.values() for label in found)

    def rarest_label_first(key: bytes) -> tuple[tuple[int, str], bytes]:
        return min(((uses[label], label) for label in labels[key]), default=(len(copies), "")), key

    parts: list[list[bytes]] = [[] for _share in shares]
    learnt: set[str] = set()
    for key in sorted(copies, key=rarest_label_first):
        most_behind = min(range(len(parts)), key=lambda at: (len(parts[at]) + 0.5) / shares[at])
        parts[most_behind if labels[key] <= learnt else 0].append(key)
        learnt |= labels[key]
    if len(copies) < MIN_TEXTS or not all(parts):
        problem = _("too few texts: it takes {n}, with several for each label.", n=MIN_TEXTS)
        raise refusal(name, problem)
    return [[each for key in sorted(part) for each in sorted(copies[key])] for part in parts]


def _fingerprint(text: str, seed: int) -> bytes:
    """Equal for texts that differ only in case, spacing and apostrophes. Sorting by it shuffles."""
    letters = "".join(text.casefold().replace("’", "'").split())
    return sha256(f"{seed} {letters}".encode(errors="replace")).digest()
