import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tutor.classifier.metrics import (
    THRESHOLDS,
    Counts,
    choose_threshold,
    decide,
    sigmoid,
    sweep,
    weighted_f1,
)

SCORES = arrays(float, (7, 3), elements=st.floats(-8, 8) | st.sampled_from([0, 1e30, -np.inf]))
TARGETS = arrays(bool, (7, 3))


@given(SCORES, TARGETS, st.booleans())
def test_the_sweep_equals_deciding_at_each_threshold(scores, targets, at_least_one):
    swept = sweep(scores, targets, at_least_one=at_least_one)
    for threshold, counts in zip(THRESHOLDS, swept, strict=True):
        expected = Counts.of(decide(scores, threshold, at_least_one=at_least_one), targets)
        assert counts.true_positives.tolist() == expected.true_positives.tolist()
        assert counts.predicted.tolist() == expected.predicted.tolist()


@given(SCORES, TARGETS)
def test_no_threshold_beats_the_chosen_one(scores, targets):
    chosen = weighted_f1(decide(scores, choose_threshold(scores, targets)), targets)
    assert chosen == max(weighted_f1(decide(scores, each), targets) for each in THRESHOLDS)


def test_equally_good_thresholds_give_way_to_one_half():
    assert choose_threshold(np.array([[9.0], [-9.0]]), np.array([[True], [False]])) == 0.5


def test_yes_is_strictly_above_the_threshold_and_never_nan():
    assert decide(np.array([[0.0, 0.1, np.nan]]), 0.5).tolist() == [[False, True, False]]


def test_at_least_one_adds_only_the_likeliest_label():
    scores = np.array([[-3.0, -1.0, -2.0], [2.0, -1.0, 1.0]])
    assert decide(scores, 0.5, at_least_one=True).tolist() == [[0, 1, 0], [1, 0, 1]]


def test_the_sigmoid_survives_huge_scores():
    with np.errstate(all="raise"):
        assert sigmoid(np.array([-1e9, 1.0, 1e9])) == pytest.approx([0, 0.7310586, 1])
