"""The perceptron and the roll-in, against plain restatements of what the lessons teach."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from lessons.structured.exercises.roll_in.solution import roll_in as taught_roll_in

from lessons.structured.corpus.practice import generate
from lessons.structured.models.encoding import Example, encode, pack, unpack
from lessons.structured.models.imitation import roll_in
from lessons.structured.models.perceptron import Perceptron, costs
from lessons.structured.models.scoring import chance_spread
from lessons.structured.models.search import greedy

TAGS, ROWS = 3, 12


def sentences(count=40):
    random = np.random.default_rng(0)
    for length in random.integers(1, 7, count):
        clues = random.integers(TAGS + 1, ROWS, (length, 2))
        yield Example(["word"] * length, clues, random.integers(TAGS, size=length))


def features(clues, path):
    found = [(clue, tag) for row, tag in zip(clues, path, strict=True) for clue in row]
    return Counter([*found, *pairwise(path)])


def some_weights():
    weights = np.random.default_rng(1).normal(size=(ROWS, TAGS))
    weights[TAGS] = 0
    return weights


@pytest.mark.parametrize("margin", [0, 3])
def test_each_step_follows_the_rule_and_averaging_is_the_mean_of_them_all(margin):
    model, expected, history = Perceptron(ROWS, TAGS), np.zeros((ROWS, TAGS)), []
    for example in sentences():
        guess = model.learn_path(example.clues, example.tags, margin)
        for path, sign in ((example.tags, -1), (guess, +1)):
            for feature, count in features(example.clues, path).items():
                expected[feature] += sign * count
        assert (model.weights == expected).all()
        history.append(expected.copy())
    assert expected.any()
    assert model.averaged() == pytest.approx(np.mean(history, axis=0))


def test_a_margin_corrects_a_right_path_that_wins_too_narrowly():
    clues, right = np.array([[4]]), np.array([1])
    for margin, weight in ((0, -2), (3, -3)):
        model = Perceptron(ROWS, TAGS)
        model.weights[4, 1] = -2
        model.learn_path(clues, right, margin)
        assert model.weights[4, 1] == weight


def test_a_decision_is_corrected_in_the_state_of_its_history():
    model = Perceptron(ROWS, TAGS)
    model.learn_decisions(np.array([[4], [5]]), history=np.array([2, 0]), right=np.array([0, 1]))
    assert model.weights[:TAGS].tolist() == [[0, 0, 0], [0, 0, 0], [1, -1, 0]]


def test_the_labs_roll_in_visits_the_states_of_the_exercise():
    weights = some_weights()
    for example in sentences():
        word, pair = costs(weights, example.clues)
        places = range(len(word))
        policy = {
            (tag, at): (word[at] + pair[tag]).argmin() for tag in range(TAGS) for at in places
        }
        policy["START", 0] = word[0].argmin()
        decisions, history = roll_in(weights, example, 0, np.random.default_rng(0))
        taught = taught_roll_in(places, example.tags, policy)
        assert [previous for (previous, _), _ in taught] == ["START", *history[:-1]]
        assert decisions.tolist() == greedy(word, pair)


def test_slips_change_the_history_as_often_as_asked():
    random = np.random.default_rng(0)
    changed = [np.not_equal(*roll_in(some_weights(), e, 0.3, random)) for e in sentences(600)]
    assert np.concatenate(changed).mean() == pytest.approx(0.3 * (1 - 1 / TAGS), abs=0.03)


def test_a_packed_tagger_prices_new_words_as_before():
    encoder, train, _ = encode(generate(), "neighbours")
    model = Perceptron(encoder.size, 16)
    for example in train[:50]:
        model.learn_path(example.clues, example.tags)
    kept, weights = unpack(pack(encoder, model.weights), "neighbours")
    words = ["Le", "zébu", "ferme", "10 000", "猫"]
    assert len(weights) < encoder.size
    after, before = costs(weights, kept.clues(words)), costs(model.weights, encoder.clues(words))
    assert all(a.any() and (a == b).all() for a, b in zip(after, before, strict=True))


def test_the_spread_is_two_standard_errors_counted_in_sentences():
    right = np.array([1] * 80 + [0] * 20)
    alone, in_fours = [Example(["a"], right, right)] * 100, [Example(["a"] * 4, right, right)] * 25
    assert chance_spread(right, alone) == pytest.approx(0.08)
    assert chance_spread(right, in_fours) == pytest.approx(0.16)
