"""Score each rung of the ladder without the test split: python -m tests.benchmarks.recipe."""

from collections import defaultdict
from dataclasses import replace
from statistics import fmean

from lessons.multilabel.catching_up.climbing import climb
from lessons.multilabel.catching_up.rungs import RUNGS

from lessons.multilabel.corpus import morfitt
from tutor.classifier.texts import Split

FOLDS = 5


def fold(dataset, held_out):
    """The training split with one fifth of it standing in for validation."""
    parts = [], []
    for row, example in enumerate(zip(dataset.train.texts, dataset.train.labels, strict=True)):
        parts[row % FOLDS == held_out].append(example)
    train, validation = (Split(*zip(*part, strict=True)) for part in parts)
    return replace(dataset, train=train, validation=validation)


def main():
    dataset = morfitt.load()
    scores = defaultdict(list)
    for each in [dataset, *(fold(dataset, held_out) for held_out in range(FOLDS))]:
        *_, f1s = (update.facts["rungs"] for update in climb(each) if "rungs" in update.facts)
        for rung, f1 in zip(RUNGS, f1s, strict=True):
            scores[rung].append(f1)
    print(f"{dataset.name:<16}{'validation':>12}{'cross-validation':>18}")
    for rung, (validation, *folds) in scores.items():
        print(f"{rung:<16}{validation:12.3f}{fmean(folds):18.3f}")


if __name__ == "__main__":
    main()
