"""Time our trainer, fastText and the textbook loop on MorFITT: python -m tests.benchmarks.training.

Each starts from raw texts, with its libraries loaded. fastText uses two threads, the others one.
Needs the `bench` extra.
"""

# ruff: noqa: E402
import argparse
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from tutor.threads import limit_threads

limit_threads()

import fasttext
import torch
from lessons.multilabel.exercises.forward.solution import Classifier
from lessons.multilabel.exercises.training_step.solution import training_step
from torch import nn

from lessons.multilabel.corpus import morfitt
from tests.benchmarks.quality import fast_text_scores
from tutor.classifier.metrics import indicator, sweep
from tutor.classifier.models import load_trainer
from tutor.classifier.texts import Split
from tutor.classifier.tokens import Vocabulary, tokenise

TARGET_F1 = 0.66
RIVAL_EPOCHS = 30
TEXTBOOK_BATCH = 32


def tuned_f1(scores, dataset):
    targets = indicator(dataset.validation.labels, len(dataset.labels))
    return max(counts.weighted_f1 for counts in sweep(scores, targets))


def ours(dataset, stop_at=1.0):
    """The time includes scoring the validation split after every epoch; the rivals' does not."""
    train, started = load_trainer("first"), time.perf_counter()
    for report in train(dataset, None, 0):
        if report.epoch and report.epoch.f1 >= stop_at:
            break
    return time.perf_counter() - started, report.kept.f1


def ours_to_target(dataset):
    return ours(dataset, TARGET_F1)


def fast_text(dataset):
    with tempfile.TemporaryDirectory() as folder:
        path, started = Path(folder, "train.txt"), time.perf_counter()
        lines = (
            " ".join([*(f"__label__{label}" for label in labels), *tokenise(text)])
            for text, labels in zip(dataset.train.texts, dataset.train.labels, strict=True)
        )
        path.write_text("\n".join(lines), encoding="utf-8")
        model = fasttext.train_supervised(
            str(path), dim=64, loss="ova", lr=1, epoch=RIVAL_EPOCHS, thread=2, verbose=0
        )
        seconds = time.perf_counter() - started
    scores = fast_text_scores(model, dataset.validation.texts, len(dataset.labels))
    return seconds, tuned_f1(scores, dataset)


def textbook(dataset):
    """The loop of the lesson on the first classifier, with torch's default start."""
    torch.manual_seed(0)
    started = time.perf_counter()
    vocabulary = Vocabulary.of(dataset.train.texts)
    texts = [torch.tensor(vocabulary.encode(text)) for text in dataset.train.texts]
    targets = torch.tensor(indicator(dataset.train.labels, len(dataset.labels))).float()
    model = Classifier(len(vocabulary), 64, len(dataset.labels))
    optimizer = torch.optim.Adam(model.parameters(), lr=0.01)
    for _epoch in range(RIVAL_EPOCHS):
        for rows in torch.randperm(len(texts)).split(TEXTBOOK_BATCH):
            ids = nn.utils.rnn.pad_sequence([texts[row] for row in rows], batch_first=True)
            training_step(model, optimizer, nn.BCEWithLogitsLoss(), ids, targets[rows])
    seconds = time.perf_counter() - started
    with torch.no_grad():
        rows = [model(torch.tensor([vocabulary.encode(t)])) for t in dataset.validation.texts]
    return seconds, tuned_f1(torch.cat(rows).numpy(), dataset)


def compare(dataset, contestants, repeats):
    """The contestants take turns, so that a change in the machine's load touches them all."""
    results = {name: [] for name in contestants}
    for turn in range(repeats):
        for name, run in contestants.items():
            if run is not textbook or turn == 0:  # it is too slow to repeat
                results[name].append(run(dataset))
    print(f"\n{len(dataset.train):,} training texts{'seconds':>14}{'F1':>8}{'× ours':>8}")
    medians = {name: map(statistics.median, zip(*r, strict=True)) for name, r in results.items()}
    fastest = None
    for name, (seconds, f1) in medians.items():
        fastest = fastest or seconds
        print(f"  {name:<26}{seconds:7.2f}{f1:8.3f}{seconds / fastest:8.1f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--copies", type=int, nargs="+", default=[1, 10], help="of the corpus")
    parser.add_argument("--no-textbook", action="store_true")
    args = parser.parse_args()
    dataset = morfitt.load()
    if dataset.synthetic:
        parser.error("this needs the real corpus: run “tutor data get”, or set TUTOR_DATA")
    contestants = {f"ours, to F1 {TARGET_F1}": ours_to_target, "ours, the default run": ours}
    contestants[f"fastText, {RIVAL_EPOCHS} epochs"] = fast_text
    if not args.no_textbook:
        torch.optim.Adam([torch.zeros(1)])  # its first use imports a compiler
        contestants[f"textbook loop, {RIVAL_EPOCHS} epochs"] = textbook
    for copies in args.copies:
        train = Split(dataset.train.texts * copies, dataset.train.labels * copies)
        compare(replace(dataset, train=train), contestants, args.repeats)


if __name__ == "__main__":
    main()
