"""Turns a trainer's reports into the updates that `results.py` and the views read."""

import json
from collections.abc import Iterator

import numpy as np

from tutor.kit import Update
from tutor.kit.classifier import Report, baseline_f1, indicator, to_bytes
from tutor.kit.corpora import Dataset

READABLE_TEXTS = 2_000  # of the validation split, kept so that the model's errors can be read


def record(dataset: Dataset, reports: Iterator[Report]) -> Iterator[Update]:
    training_targets, targets = (
        indicator(split.labels, len(dataset.labels))
        for split in (dataset.train, dataset.validation)
    )
    report = next(reports)
    facts = {
        "corpus": dataset.name,
        "synthetic": dataset.synthetic,
        "labels": dataset.labels,
        "baseline": baseline_f1(training_targets, targets),
        "parameters": report.parameters,
    }
    yield Update(0, report.total, facts=facts, arrays={"targets": targets})
    yield _update(report)
    for report in reports:
        yield _update(report)
    assert report.kept
    texts = json.dumps(dataset.validation.texts[:READABLE_TEXTS]).encode()
    arrays = {"model": to_bytes(report.kept.model), "texts": texts}
    packed = {name: np.frombuffer(data, np.uint8) for name, data in arrays.items()}
    yield Update(report.done, report.total, arrays=packed)


def _update(report: Report) -> Update:
    epoch = report.epoch
    if epoch is None or epoch is not report.kept:
        return Update(report.done, report.total, epoch.figures if epoch else {})
    facts = {"kept": epoch.figures, "at_least_one": epoch.model.at_least_one}
    return Update(report.done, report.total, epoch.figures, facts, {"scores": epoch.scores})
