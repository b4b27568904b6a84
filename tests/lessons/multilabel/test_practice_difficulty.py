"""The practice corpus has to teach what the real one does."""

import pytest

from lessons.multilabel.corpus.practice.corpus import generate
from tutor.classifier.metrics import indicator, weighted_f1
from tutor.classifier.models import load_trainer


@pytest.fixture(scope="module")
def dataset():
    return generate()


@pytest.fixture(scope="module")
def epochs(dataset):
    return [report.epoch for report in load_trainer("first")(dataset, 30, 0) if report.epoch]


@pytest.fixture(scope="module")
def best(epochs):
    return max(epochs, key=lambda epoch: epoch.f1)


def test_it_can_be_learnt_but_not_mastered(best):
    assert 0.6 < best.f1 < 0.8


def test_the_threshold_matters(best):
    assert best.f1 > best.f1_at_half + 0.03


def test_rare_labels_are_harder(dataset, best):
    decisions, targets = best.model.decide(best.scores), indicator(dataset.validation.labels, 12)
    common, rare = (weighted_f1(decisions[:, x], targets[:, x]) for x in (slice(3), slice(9, 12)))
    assert rare < common - 0.1


def test_long_training_overfits(epochs):
    assert epochs[-1].loss == min(epoch.loss for epoch in epochs)
    assert epochs[-1].validation_loss > 1.3 * min(epoch.validation_loss for epoch in epochs)
