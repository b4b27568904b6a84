"""What the prose says of the real corpus, counted again."""

from collections import Counter
from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from lessons.multilabel.corpus import morfitt
from tutor.classifier import first
from tutor.classifier.metrics import baseline_f1, indicator
from tutor.classifier.models import Hyperparameters
from tutor.classifier.tokens import Vocabulary


@pytest.fixture
def corpus(real_data):
    dataset = morfitt.load()
    assert not dataset.synthetic
    return dataset


def support(corpus, name, *splits):
    return sum(corpus.labels.index(name) in labels for split in splits for labels in split.labels)


def test_sizes_and_label_counts(corpus, says):
    splits = corpus.train, corpus.validation, corpus.test
    sizes = [len(labels) for split in splits for labels in split.labels]
    share = {size: f"{100 * n / len(sizes):.1f} %" for size, n in Counter(sizes).items()}
    says("abstracts/morfitt", f"{len(sizes):,} French")
    says("abstracts/how-many", f"{share[1]} have one")
    says(
        "abstracts/mostly-no",
        f"{sum(sizes):,} labels on {len(sizes):,} abstracts, or {sum(sizes) / len(sizes):.2f} each",
        f"{share[1]} have one label, {share[2]} two and {share[3]} three",
        f"Veterinary is on {support(corpus, 'veterinary', *splits)}",
        f"parasitology on only {support(corpus, 'parasitology', *splits)}",
    )
    for name, split in zip(("training", "validation", "test"), splits, strict=True):
        says("abstracts/splits", f"**{name}** | {len(split):,} |")
    says("classifier/epochs", f"{len(corpus.train):,} training abstracts")


def test_validation_supports(corpus, says):
    virology = support(corpus, "virology", corpus.validation)
    says("precision-recall/accuracy", f"{virology} of the {len(corpus.validation):,}")
    for name, f1 in (("veterinary", "0.90"), ("virology", "0.75"), ("parasitology", "0.40")):
        says(
            "one-score/twelve-marks", f"{name} | {f1} | {support(corpus, name, corpus.validation)}"
        )


def test_the_baseline(corpus, says):
    train, validation = (indicator(s.labels, 12) for s in (corpus.train, corpus.validation))
    hits = support(corpus, "veterinary", corpus.validation)
    f1, score = 2 * hits / (len(validation) + hits), f"{baseline_f1(train, validation):.3f}"
    says(
        "one-score/baseline", f"**{score}**", f"{f1:.3f} × {hits} / {validation.sum():,} ≈ {score}"
    )


def test_the_vocabulary(corpus, says):
    vocabulary = Vocabulary.of(corpus.train.texts)
    says("tokens/vocabulary", f"{len(vocabulary.words):,} different", f"{len(vocabulary):,} ids")
    says("classifier/embedding", f"V = {len(vocabulary):,}")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("undone", "place", "phrase", "said"),
    [
        (("embedding", "bias"), "modules/start", "as PyTorch fills it | {}", 0.655),
        (("bias",), "modules/start", "within ±0.02 | {}", 0.681),
        ((), "modules/head-start", "ends at {} instead of 0.681", 0.682),
    ],
)
def test_what_the_starting_values_are_worth(corpus, says, undone, place, phrase, said):
    """The lab's default run on five seeds, with some parameters drawn as PyTorch would."""

    def trainer(plan):
        random = np.random.default_rng(plan.settings.seed)
        usual = {}
        if "embedding" in undone:
            usual["embedding"] = random.standard_normal(plan.start.embedding.shape, np.float32)
        if "bias" in undone:
            usual["bias"] = random.uniform(-1 / 8, 1 / 8, 12).astype(np.float32)
        return first.train_sparsely(replace(plan, start=plan.start._replace(**usual)))

    encoded = first.Encoded.of(corpus)
    runs = [[*first.train(encoded, Hyperparameters(seed=seed), trainer)] for seed in range(5)]
    assert fmean(run[-1].kept.f1 for run in runs) == pytest.approx(said, abs=0.002)
    says(place, phrase.format(said))
