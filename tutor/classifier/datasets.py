"""A user's table, or folder of tables, as texts to train, validate and test on."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from tutor.classifier import columns
from tutor.classifier.sheets import OnProgress, ReadOptions, Sheet, read_sheet
from tutor.corpora.texts import Dataset, Example
from tutor.errors import InputError
from tutor.i18n import _

MAX_LABELS = 500
MIN_TEXTS = 10
SHARES = (0.70, 0.15, 0.15)
_PART_NAMES = ("train",), ("dev", "validation", "valid", "val"), ("test",)
_SUFFIXES = "tsv", "csv", "jsonl", "xlsx"


@dataclass(frozen=True)
class Reading:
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
        problem = _(
            "{folder} needs train.tsv and test.tsv, or the same in CSV, JSON Lines or xlsx.",
            folder=path,
        )
        raise InputError(problem)
    return [file for file in found if file]


def read_dataset(
    path: Path, options: ReadOptions, seed: int = 0, progress: OnProgress = lambda rows: None
) -> Reading:
    sheets: list[Sheet] = []
    for file in files_of(path):
        sheets.append(
            read_sheet(
                file,
                options,
                progress=lambda rows: progress(rows + sum(len(x.rows) for x in sheets)),
            )
        )
    text, labels = columns.text_and_label_columns(sheets[0], options)
    parts, skipped = _examples(sheets, text, labels, options)
    count = len({label for part in parts for example in part for label in example.labels})
    if not 2 <= count <= MAX_LABELS:
        problem = _(
            "Training takes from 2 to {limit:,} different labels, and {file} has {count:,}. "
            "Check --label-column and --label-separator.",
            limit=MAX_LABELS,
            file=path,
            count=count,
        )
        raise InputError(problem)
    repeated = _drop_repeats(parts) if len(parts) > 1 else 0
    if len(parts) < len(SHARES):
        parts[:1] = split(parts[0], SHARES[: len(SHARES) + 1 - len(parts)], seed, sheets[0].name)
    if not parts[1]:
        raise InputError(
            _(
                "Every validation text of {folder} is also a training text ({count:,} repeats in "
                "all), so no score would mean anything.",
                folder=path,
                count=repeated,
            )
        )
    dataset = Dataset.of(path.resolve().name if sheets[1:] else path.name, parts)
    return Reading(dataset, bool(sheets[0].header), text, labels, skipped, repeated)


def _examples(
    sheets: list[Sheet], text: str, labels: list[str], options: ReadOptions
) -> tuple[list[list[Example]], list[tuple[str, int]]]:
    """The first sheet's columns serve for each other one that has them."""
    chosen = [
        (
            sheet,
            *(
                (text, labels)
                if {text, *labels} <= set(sheet.columns)
                else columns.text_and_label_columns(sheet, options)
            ),
        )
        for sheet in sheets
    ]
    flags = len(labels) > 1 and not set(labels).isdisjoint(columns.flag_columns(sheets[0]))
    places: dict[str, tuple[str, int]] = {}
    for sheet, text, labels in [] if flags else chosen:
        columns.check_no_row_is_swallowed(sheet, text, labels[0])
        for label in labels:
            for row, cell in zip(sheet.filled, sheet.cells(label), strict=True):
                places.setdefault(cell, (sheet.name, row.line))
    separator = options.label_separator or columns.find_separator(places)
    held = {cell: columns.split_labels(cell, separator) for cell in places}
    parts, skipped = [], []
    for sheet, text, labels in chosen:
        rows = zip(*map(sheet.cells, labels), strict=True)
        named = (tuple(sorted({x for cell in cells for x in held[cell]})) or None for cells in rows)
        found = columns.flagged_labels(sheet, labels) if flags else named
        part = []
        for row, cell, names in zip(sheet.filled, sheet.cells(text), found, strict=True):
            if cell and names is not None:
                part.append(Example(cell, names))
            else:
                skipped.append((sheet.name, row.line))
        if not part:
            raise InputError(_("No row of {file} has both a text and a label.", file=sheet.name))
        parts.append(part)
    return parts, skipped


def _drop_repeats(parts: list[list[Example]]) -> int:
    seen, dropped = set[bytes](), 0
    for part in parts:
        keys = [_fingerprint(example.text, 0) for example in part]
        part[:] = [example for example, key in zip(part, keys, strict=True) if key not in seen]
        dropped += len(keys) - len(part)
        seen.update(keys)
    return dropped


def split(
    examples: list[Example], shares: Sequence[float], seed: int, name: str
) -> list[list[Example]]:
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
        problem = _(
            "{file} has too few texts to train, validate and test on (different texts: "
            "{count:,}). It takes at least {least}, with several for each label.",
            file=name,
            count=len(copies),
            least=MIN_TEXTS,
        )
        raise InputError(problem)
    return [[each for key in sorted(part) for each in sorted(copies[key])] for part in parts]


def _fingerprint(text: str, seed: int) -> bytes:
    """Equal for texts that differ only in case, spacing and apostrophes. Sorting by it shuffles."""
    letters = "".join(text.casefold().replace("’", "'").split())
    return sha256(f"{seed} {letters}".encode(errors="replace")).digest()
