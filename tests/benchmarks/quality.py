"""The best model beside LinearSVC and fastText: python -m tests.benchmarks.quality [SIZE...].

All three get the same splits and one thread, and choose their threshold on validation.
Needs the `bench` extra and MorFITT.
"""

# ruff: noqa: E402
import argparse
import tempfile
import time
from itertools import product
from pathlib import Path

from tutor.threads import limit_threads

limit_threads()

import fasttext
import numpy as np
from scipy.special import logit
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import LinearSVC

from lessons.multilabel.corpus import morfitt
from tests.benchmarks import tasks
from tests.classifier.toys import last
from tutor.classifier.metrics import UNREACHABLE, choose_threshold, decide, indicator, weighted_f1
from tutor.classifier.models import load_trainer
from tutor.classifier.tokens import tokenise

SOURCES = {"generated": tasks.generated, "morfitt": tasks.from_morfitt}
FASTTEXT_UPDATES = 200_000  # texts × epochs, at least: a small table needs many passes


def ours(dataset):
    return last(load_trainer("best")(dataset, None, 0)).kept.model.scores


def linear_svc(dataset):
    """On words, or on words and pairs of words: whichever does better on validation."""
    known = targets(dataset, dataset.train)
    unseen = np.where(known.any(0), 0, -100)  # scikit-learn scores these 0, above most others

    def fitted(longest):
        vectorizer = TfidfVectorizer(sublinear_tf=True, ngram_range=(1, longest))
        model = OneVsRestClassifier(LinearSVC(random_state=0))
        model.fit(vectorizer.fit_transform(dataset.train.texts), known)
        return lambda texts: model.decision_function(vectorizer.transform(texts)) + unseen

    def validation_f1(score):
        split = dataset.validation
        return weighted_f1(answers(score, dataset, split), targets(dataset, split))

    return max(map(fitted, (1, 2)), key=validation_f1)


def fast_text(dataset):
    with tempfile.TemporaryDirectory() as folder:
        lines = (
            " ".join([*(f"__label__{label}" for label in labels), *tokenise(text)])
            for text, labels in zip(dataset.train.texts, dataset.train.labels, strict=True)
        )
        Path(folder, "train.txt").write_text("\n".join(lines), encoding="utf-8")
        model = fasttext.train_supervised(
            f"{folder}/train.txt",
            dim=64,
            loss="softmax" if dataset.single_label else "ova",
            lr=0.5,
            epoch=min(100, max(10, FASTTEXT_UPDATES // len(dataset.train))),
            thread=1,
            verbose=0,
        )
    return lambda texts: fast_text_scores(model, texts, len(dataset.labels))


def fast_text_scores(model, texts, n_labels):
    probabilities = np.zeros((len(texts), n_labels))
    for row, text in zip(probabilities, texts, strict=True):
        # The binding itself: `model.predict` returns wrong probabilities under numpy 2.
        for value, name in model.f.predict(" ".join(tokenise(text)) + "\n", -1, 0.0, "strict"):
            row[int(name.removeprefix("__label__"))] = value
    return logit(probabilities.clip(1e-6, 1 - 1e-6))


def targets(dataset, split):
    return indicator(split.labels, len(dataset.labels))


def answers(score, dataset, split):
    threshold = UNREACHABLE
    if not dataset.single_label:
        known = score(dataset.validation.texts), targets(dataset, dataset.validation)
        threshold = choose_threshold(*known, at_least_one=True)
    return decide(score(split.texts), threshold, at_least_one=True)


def chance(first, second, wanted):
    """Two standard errors of the difference in F1, over redraws of the texts."""
    draws = np.random.default_rng(0).integers(len(wanted), size=(200, len(wanted)))
    gaps = [weighted_f1(first[r], wanted[r]) - weighted_f1(second[r], wanted[r]) for r in draws]
    return 2 * np.std(gaps)


def compare(name, dataset, split):
    """Print a row, and return the three scores."""
    wanted, found, seconds = targets(dataset, split), [], []
    for train in (ours, linear_svc, fast_text):
        started = time.process_time()
        score = train(dataset)
        seconds.append(time.process_time() - started)
        found.append(answers(score, dataset, split))
    f1s = [weighted_f1(each, wanted) for each in found]
    behind = any(f1s[n] - f1s[0] > chance(found[0], found[n], wanted) for n in (1, 2))
    cells = "".join(f"{f1:9.3f}{spent:6.1f} s" for f1, spent in zip(f1s, seconds, strict=True))
    print(f"{name:<30}{cells}{'  behind' * behind}", flush=True)
    return f1s


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[500, 5_000, 50_000])
    parser.add_argument("--labels", type=int, nargs="+", default=[2, 12, 50])
    parser.add_argument("--split", choices=("validation", "test"), default="test")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if morfitt.load().synthetic:
        parser.error("this needs the real corpus: run “tutor data get”, or set TUTOR_DATA")
    load_trainer("best")
    for size in args.sizes:
        print(f"{f'{size:,} texts':<30}{'best':>9}{'LinearSVC':>17}{'fastText':>17}")
        rows = []
        for source, n_labels, multi in product(SOURCES, args.labels, (False, True)):
            dataset = SOURCES[source](size, n_labels, multi, args.seed)
            name = f"{source}, {n_labels} labels, {'multi' if multi else 'single'}"
            rows.append(compare(name, dataset, getattr(dataset, args.split)))
        print(f"{'mean':<22}" + "".join(f"{f1:17.3f}" for f1 in np.mean(rows, axis=0)), "\n")


if __name__ == "__main__":
    main()
