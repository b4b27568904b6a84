"""The course's own algorithms, and its exercises' solutions, against scikit-learn and torch."""

import numpy as np
import pytest
import torch
from lessons.foundations.exercises.baseline.solution import baseline
from lessons.foundations.exercises.best_split.solution import best_split
from lessons.foundations.exercises.gini.solution import gini
from lessons.foundations.exercises.gradient_step.solution import gradient_step
from lessons.foundations.exercises.kmeans_step.solution import kmeans_step
from lessons.foundations.tables.labs import chance_of
from lessons.foundations.unsupervised.figures import BASKETS, variance_kept
from scipy.stats import binomtest
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.naive_bayes import BernoulliNB
from sklearn.tree import DecisionTreeClassifier

from lessons.foundations.models import churn, kmeans, line, mail, tree

seeds = pytest.mark.parametrize("seed", range(10))


def stump(rows, labels):
    """The threshold of scikit-learn's first question, and the impurity that it leaves."""
    nodes = DecisionTreeClassifier(max_depth=1, random_state=0).fit(rows, labels).tree_
    return nodes.threshold[0], nodes.impurity[1:] @ nodes.n_node_samples[1:] / len(rows)


@seeds
def test_gini_is_the_impurity_at_the_root(seed):
    labels = np.random.default_rng(seed).choice(list("abcd"), 15)
    root = DecisionTreeClassifier().fit(np.zeros((15, 1)), labels).tree_.impurity[0]
    assert gini(labels.tolist()) == pytest.approx(root)
    two_kinds = labels == "a"
    assert tree.impurity(two_kinds.astype(float)) == pytest.approx(gini(two_kinds.tolist()))


@seeds
def test_the_best_split_leaves_the_same_impurity(seed):
    random = np.random.default_rng(seed)
    rows, labels = random.integers(0, 12, (30, 3)).astype(float), random.integers(0, 2, 30)
    _, remains = best_split(rows[:, 0].tolist(), labels.tolist())
    assert remains == pytest.approx(stump(rows[:, :1], labels)[1])
    question = tree.best_question(rows, labels.astype(float))
    assert question.impurity_left(rows, labels) == pytest.approx(stump(rows, labels)[1])


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
def test_a_tree_cut_short_predicts_like_a_tree_of_that_depth(depth):
    rows, labels = churn.customers(1000, 0, jumps=True)
    theirs = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(rows, labels)
    ours = tree.grow(rows, labels, 6).predict(rows, depth)
    assert np.array_equal(ours > 0.5, theirs.predict(rows))


@pytest.mark.parametrize("rate", [0.1, 1.0])
def test_boosting(rate):
    random = np.random.default_rng(0)
    rows, targets = random.random((40, 2)), random.random(40)
    theirs = GradientBoostingRegressor(n_estimators=15, max_depth=1, learning_rate=rate)
    expected = theirs.fit(rows, targets).predict(rows)
    assert tree.boost(rows, targets, 15, rate)[-1] == pytest.approx(expected)


@seeds
def test_k_means_after_one_step_and_at_the_end(seed):
    points = np.random.default_rng(seed).random((40, 2))
    start = points[:3]
    one_step = KMeans(3, init=start, n_init=1, max_iter=1).fit(points).cluster_centers_
    assert np.allclose(kmeans_step(points.tolist(), start.tolist()), one_step)
    history = kmeans.stages(points, start)
    assert np.allclose(history[1].centres, one_step)
    settled = KMeans(3, init=start, n_init=1, tol=0).fit(points)
    assert np.array_equal(history[-1].groups, settled.labels_)
    spreads = [stage.spread(points) for stage in history]
    assert spreads[-1] == pytest.approx(settled.inertia_ / len(points))
    assert spreads == sorted(spreads, reverse=True)


def test_the_best_shadow_is_the_first_principal_component():
    best = max(map(variance_kept, range(180)))
    assert best == pytest.approx(PCA(1).fit(BASKETS).explained_variance_ratio_[0], abs=1e-3)


@seeds
def test_the_learned_filter_is_naive_bayes(seed):
    examples, inbox = mail.simulate(60, seed), mail.simulate(300, 99)
    prior = (np.bincount(examples.spam.astype(int)) + 1) / 62
    theirs = BernoulliNB(class_prior=prior).fit(examples.clues, examples.spam)
    assert np.array_equal(mail.learn(examples).blocks(inbox), theirs.predict(inbox.clues))


def test_gradient_steps_are_those_of_autograd():
    xs, ys = line.KILOMETRES, line.MINUTES
    theta = torch.zeros(2, dtype=torch.float64, requires_grad=True)
    optimiser, ours = torch.optim.SGD([theta], lr=0.03), (0, 0)
    for drawn in line.descend(0.03, 5)[1:]:
        optimiser.zero_grad()
        (theta[0] * torch.tensor(xs) + theta[1] - torch.tensor(ys)).square().mean().backward()
        optimiser.step()
        ours = gradient_step(*ours, xs, ys, 0.03)
        assert theta.tolist() == pytest.approx(ours)
        assert theta.tolist() == pytest.approx([drawn.w, drawn.b])


@seeds
def test_the_baseline_is_the_dummy_classifier(seed):
    training, held_out = np.random.default_rng(seed).choice(list("abc"), (2, 11))
    theirs = DummyClassifier().fit(training, training).score(held_out, held_out)
    assert baseline(training.tolist(), held_out.tolist()) == pytest.approx(theirs)


@pytest.mark.parametrize(("heads", "tails"), [(1, 0), (3, 3), (9, 2), (2, 38), (600, 700)])
def test_the_sign_test(heads, tails):
    assert chance_of(heads, tails) == pytest.approx(binomtest(heads, heads + tails).pvalue)
