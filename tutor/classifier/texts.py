"""Labelled texts, in the form that training takes them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Example(NamedTuple):
    text: str
    labels: tuple[str, ...]


@dataclass(frozen=True)
class Split:
    """Texts and, for each one, its labels as rising indices into `Dataset.labels`."""

    texts: tuple[str, ...]
    labels: tuple[tuple[int, ...], ...]

    def __len__(self) -> int:
        return len(self.texts)


@dataclass(frozen=True)
class Dataset:
    name: str
    synthetic: bool
    labels: tuple[str, ...]
    train: Split
    validation: Split
    test: Split

    @property
    def single_label(self) -> bool:
        """Whether every text has exactly one label."""
        splits = self.train, self.validation, self.test
        return all(len(labels) == 1 for split in splits for labels in split.labels)

    @classmethod
    def of(
        cls, name: str, parts: Sequence[Sequence[Example]], *, synthetic: bool = False
    ) -> "Dataset":
        """Number the labels of three parts, the commonest first, ties in alphabetical order.

        The count is over all parts, so that another split of the same texts keeps the order.
        """
        counts = Counter(label for part in parts for example in part for label in example.labels)
        labels = tuple(sorted(counts, key=lambda label: (-counts[label], label)))
        index = {label: position for position, label in enumerate(labels)}
        train, validation, test = (
            Split(
                tuple(example.text for example in part),
                tuple(tuple(sorted(index[label] for label in example.labels)) for example in part),
            )
            for part in parts
        )
        return cls(name, synthetic, labels, train, validation, test)
