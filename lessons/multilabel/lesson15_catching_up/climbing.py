"""The ladder from the first model to the best. Each rung changes one thing."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.kit import Update, best_model, first_model
from tutor.kit.classifier import Hyperparameters, Report
from tutor.kit.corpora import Dataset

from ..lab.recording import record
from .rungs import RUNGS

NOTCHES = 100  # of the progress bar, for each run


def climb(dataset: Dataset) -> Iterator[Update]:
    """The top rung is recorded in full, so that the usual views can show it."""
    total, f1s = (len(RUNGS) - 1) * NOTCHES, list[float]()
    yield Update(0, total, facts={"synthetic": dataset.synthetic, "rungs": []})
    for place, (rung, reports) in enumerate(_runs(dataset)):
        if rung == RUNGS[-1]:
            for update in record(dataset, reports):
                kept = update.facts.get("kept")
                top = {"rungs": [*f1s, kept["validation_f1"]]} if kept else {}
                done = place * NOTCHES + NOTCHES * update.done // update.total
                yield replace(update, done=done, total=total, facts={**update.facts, **top})
            return
        for report in reports:
            yield Update(place * NOTCHES + NOTCHES * report.done // report.total, total)
        assert report.kept
        # The two lowest rungs are one model, judged at two thresholds.
        f1s = [*(f1s or [report.kept.f1_at_half]), report.kept.f1]
        yield Update((place + 1) * NOTCHES, total, facts={"rungs": f1s})


def _runs(dataset: Dataset) -> Iterator[tuple[str, Iterator[Report]]]:
    encoded = first_model.Encoded.of(dataset)
    yield "threshold", first_model.train(encoded, Hyperparameters())
    yield "label-weights", first_model.train(encoded, Hyperparameters(label_weights=1))
    words = best_model.TfidfCorpus.of(dataset, ngrams=False)
    plain = best_model.Recipe(members=(best_model.identity,))
    yield "tf-idf", best_model.train(words, replace(plain, at_least_one=False))
    yield "at-least-one", best_model.train(words, plain)
    ngrams = best_model.TfidfCorpus.of(dataset)
    yield "ngrams", best_model.train(ngrams, plain)
    yield (
        "telling",
        best_model.train(ngrams, best_model.Recipe(members=(best_model.log_count_ratios,))),
    )
    yield "ensemble", best_model.train(ngrams, best_model.Recipe())
