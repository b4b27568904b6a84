import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.metrics import f1_score, precision_recall_fscore_support

from tutor.classifier.metrics import Counts, baseline_f1, bootstrap_interval, indicator, weighted_f1

shapes = st.tuples(st.integers(1, 20), st.integers(2, 6))
pairs = shapes.flatmap(lambda shape: st.tuples(arrays(bool, shape), arrays(bool, shape)))


@given(pairs)
def test_every_score_equals_scikit_learns(pair):
    decisions, targets = pair
    counts = Counts.of(decisions, targets)
    expected = precision_recall_fscore_support(targets, decisions, zero_division=0)
    np.testing.assert_allclose(
        [counts.precision, counts.recall, counts.f1, counts.actual], expected, atol=1e-12
    )
    for average in ("weighted", "macro"):
        expected = f1_score(targets, decisions, average=average, zero_division=0)
        assert getattr(counts, f"{average}_f1") == pytest.approx(expected)


def test_indicator_allows_texts_without_labels():
    assert indicator([(0, 2), (), (1,)], 3).tolist() == [[1, 0, 1], [0, 0, 0], [0, 1, 0]]
    assert not indicator([(), ()], 2).any()


def test_the_baseline_takes_its_label_from_the_training_split():
    training = indicator([(1,), (1,), (0,)], 2)
    validation = indicator([(0,), (0,), (0,), (1,)], 2)
    assert baseline_f1(training, validation) == pytest.approx(0.4 / 4)


def test_the_interval_holds_the_score_and_halves_with_four_times_the_texts():
    random = np.random.default_rng(0)
    targets = random.random((300, 4)) < 0.3
    decisions = targets ^ (random.random((300, 4)) < 0.15)
    low, high = bootstrap_interval(decisions, targets)
    assert low < weighted_f1(decisions, targets) < high
    more_low, more_high = bootstrap_interval(np.tile(decisions, (4, 1)), np.tile(targets, (4, 1)))
    assert (more_high - more_low) / (high - low) == pytest.approx(0.5, abs=0.07)
