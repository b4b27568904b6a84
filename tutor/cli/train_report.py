"""What `tutor train` prints for people."""

from tutor.classifier.epochs import Epoch
from tutor.classifier.metrics import Counts, baseline_f1, indicator
from tutor.classifier.texts import Dataset
from tutor.i18n import _, number
from tutor.text import inert, shorten

_LONGEST_LABEL = 30


def print_epoch(epoch: Epoch) -> None:
    line = _(
        "Epoch {epoch:>2}  loss {loss:.4f}  validation loss {validation_loss:.4f}  "
        "validation F1 {validation_f1:.3f}",
        **epoch.figures,
    )
    print(line, flush=True)


def print_result(
    dataset: Dataset, names: list[str], kept: Epoch, parameters: int, seconds: float
) -> None:
    training_targets, targets = (
        indicator(split.labels, len(dataset.labels))
        for split in (dataset.train, dataset.validation)
    )
    names = [shorten(inert(name), _LONGEST_LABEL) for name in names]
    _print_labels(names, Counts.of(kept.model.decide(kept.scores), targets))
    print(
        _(
            "{corpus}: {texts:,} training texts, {parameters:,} parameters, {seconds:.1f} s. "
            "Kept epoch {epoch}.",
            corpus=_("Synthetic practice data") if dataset.synthetic else inert(dataset.name),
            texts=len(dataset.train),
            parameters=parameters,
            seconds=seconds,
            epoch=kept.number,
        ),
        _("Validation weighted F1: {validation_f1:.3f}.", **kept.figures)
        if kept.model.single_label
        else _(
            "Validation weighted F1: {validation_f1:.3f} at the chosen threshold of "
            "{threshold:.2f}; {validation_f1_at_half:.3f} at 0.5.",
            **kept.figures,
        ),
        _(
            "Always answering “{label}” would score {f1:.3f}.",
            label=names[training_targets.sum(0).argmax()],
            f1=baseline_f1(training_targets, targets),
        ),
        sep="\n",
    )


def print_test(f1: float, low: float, high: float) -> None:
    print(
        _(
            "Test weighted F1: {f1:.3f} (95 % bootstrap interval: {low:.3f} to {high:.3f}).",
            f1=f1,
            low=low,
            high=high,
        )
    )


def _print_labels(names: list[str], counts: Counts) -> None:
    rates = zip(counts.precision, counts.recall, counts.f1, strict=True)
    rows = [
        [name, *(number(rate, ".2f") for rate in three), number(support, ",d")]
        for name, three, support in zip(names, rates, counts.actual, strict=True)
    ]
    width = max(map(len, names))
    print()
    for name, *cells in [["", _("Precision"), _("Recall"), "F1", _("Support")], *rows]:
        print(name.ljust(width), *(cell.rjust(10) for cell in cells))
    print()
