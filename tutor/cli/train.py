"""`tutor train`: trains a text classifier and reports on it."""

import gc
import json
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from typing import TYPE_CHECKING

from tutor.classifier.datasets import read_dataset
from tutor.classifier.sheets import ReadOptions
from tutor.classifier.summary import Summary
from tutor.classifier.texts import Dataset
from tutor.cli.shared import warn
from tutor.course.manifest import CORPORA, Corpus
from tutor.errors import InputError
from tutor.i18n import _
from tutor.kit.corpora import label_name, load_corpus
from tutor.text import inert, inert_line
from tutor.user_files import check_destination

if TYPE_CHECKING:
    from tutor.classifier.epochs import Epoch


def run(args: Namespace) -> int:
    from tutor.classifier.models import load_trainer, score_on_test
    from tutor.classifier.saving import overwrite_refusal, save
    from tutor.cli.train_report import print_epoch, print_result, print_test

    if args.save:
        check_destination(args.save, overwrite_refusal)  # now, rather than after a wasted run
    default = next(corpus for corpus in CORPORA.values() if corpus.default)
    dataset, left_out = _read(args, default)
    if dataset.synthetic:
        notice = _(
            "Training on synthetic practice data. “tutor data get” downloads the real {title}.",
            title=default.title,
        )
        warn(notice)
    with _without_collection():
        train = load_trainer(args.model)
    started = time.perf_counter()
    for report in train(dataset, args.epochs, args.seed):
        if report.epoch:
            (_print_json_epoch if args.json else print_epoch)(report.epoch)
    seconds = time.perf_counter() - started
    assert report.kept
    model = report.kept.model
    test = score_on_test(model, dataset) if args.test else None
    if args.save:
        save(model, args.save)
    if args.json:
        result = {
            "corpus": dataset.name,
            "synthetic": dataset.synthetic,
            "parameters": report.parameters,
            "threshold": model.threshold,
            "validation_f1": report.kept.f1,
            "seconds": round(seconds, 3),
        }
        print(json.dumps(result | left_out | ({"test_f1": test[0]} if test else {})))
        return 0
    names = [label_name(default.name, label) for label in dataset.labels]
    print_result(dataset, names, report.kept, report.parameters, seconds)
    if test:
        print_test(*test)
    if args.save:
        print(inert(_("Saved the model as {file}.", file=args.save)))
    return 0


@contextmanager
def _without_collection() -> Iterator[None]:
    """What torch's import creates lasts to the end: searching it for garbage only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _print_json_epoch(epoch: "Epoch") -> None:
    print(json.dumps(epoch.figures), flush=True)


def _read(args: Namespace, default: Corpus) -> tuple[Dataset, dict[str, int]]:
    """The texts, and the counts of those left out of the user's own."""
    options = ReadOptions(**{each.name: getattr(args, each.name) for each in fields(ReadOptions)})
    if not args.data:
        if options != ReadOptions():
            raise InputError(_("The options about columns and separators need “--data FILE”."))
        return load_corpus(default.name), {}
    reading = read_dataset(args.data, options, args.seed)
    for sentence in Summary.of(reading).sentences():
        print(inert_line(sentence), file=sys.stderr)
    if args.test and not reading.dataset.test:
        raise InputError(_("No test text is left to score: train without --test."))
    return reading.dataset, {
        "skipped_rows": len(reading.skipped),
        "repeated_texts": reading.repeated,
    }
