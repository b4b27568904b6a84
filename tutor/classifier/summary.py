"""Tells the user what was understood of their table, on the command line and in the lab."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tutor.classifier.columns import quoted
from tutor.classifier.datasets import Reading
from tutor.i18n import _, ngettext

_SHOWN = 5


@dataclass(frozen=True)
class Summary:
    """Plain values, so that a lab can keep them with its run and tell them in any language."""

    header: bool
    text_column: str
    label_columns: list[str]
    sizes: list[int]
    labels: list[str]
    single_label: bool
    with_several: int
    with_none: int
    skipped: int
    first_skipped: list[str]
    repeated: int

    @classmethod
    def of(cls, reading: Reading) -> "Summary":
        dataset = reading.dataset
        splits = dataset.train, dataset.validation, dataset.test
        counts = Counter(min(len(labels), 2) for split in splits for labels in split.labels)
        return cls(
            reading.header,
            reading.text_column,
            reading.label_columns,
            [len(split) for split in splits],
            list(dataset.labels),
            dataset.single_label,
            counts[2],
            counts[0],
            len(reading.skipped),
            [f"{Path(file).name}:{line}" for file, line in reading.skipped[:_SHOWN]],
            reading.repeated,
        )

    def sentences(self) -> list[str]:
        train, validation, test = self.sizes
        said = [
            _(
                "Texts: {count:,}, from column {column} ({train:,} training, {validation:,} "
                "validation, {test:,} test).",
                count=sum(self.sizes),
                column=quoted([self.text_column]),
                train=train,
                validation=validation,
                test=test,
            ),
            ngettext(
                "Labels: {count}, from column {columns}: {labels}.",
                "Labels: {count}, from columns {columns}: {labels}.",
                len(self.label_columns),
                count=len(self.labels),
                columns=quoted(self.label_columns, _SHOWN),
                labels=quoted(self.labels),
            ),
            _("Each text has one label, so each prediction will have one.")
            if self.single_label
            else _(
                "Texts with several labels: {several:,}. With none: {none:,}.",
                several=self.with_several,
                none=self.with_none,
            ),
        ]
        if not self.header:
            said.append(_("The first row was read as data. If it is a header, add --header."))
        if self.skipped:
            more = ["…"] * (self.skipped > _SHOWN)
            said.append(
                ngettext(
                    "Skipped {n:,} row without a text or a label: {places}.",
                    "Skipped {n:,} rows without a text or a label: {places}.",
                    self.skipped,
                    places=", ".join(self.first_skipped + more),
                )
            )
        if self.repeated:
            said.append(
                ngettext(
                    "Left {n:,} text out of the scores: training or validation already has it.",
                    "Left {n:,} texts out of the scores: training or validation already has them.",
                    self.repeated,
                )
            )
        return said
