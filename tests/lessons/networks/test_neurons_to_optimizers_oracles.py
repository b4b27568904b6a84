"""The solutions, from arrays to optimizers, against PyTorch and scikit-learn."""

import numpy as np
import pytest
import torch
from lessons.networks.exercises.adam_step.solution import adam_step
from lessons.networks.exercises.neuron_gradient.solution import neuron_gradient
from lessons.networks.exercises.softmax_loss.solution import cross_entropy
from lessons.networks.exercises.stable_softmax.solution import softmax
from lessons.networks.exercises.standardise.solution import standardise
from lessons.networks.optimizers.figures import START, STEEPNESS, path
from sklearn.datasets import load_digits
from sklearn.preprocessing import StandardScaler

from lessons.networks.models import digits


@pytest.fixture(params=range(5))
def random(request):
    return np.random.default_rng(request.param)


def test_the_digits_are_scikit_learns():
    pixels, labels = load_digits(return_X_y=True)
    assert np.array_equal(digits.load()[0] * 16, pixels)
    assert np.array_equal(digits.load()[1], labels)


def test_standardise(random):
    table, training = random.normal(5, 3, (2, 6, 4))
    assert standardise(table, training) == pytest.approx(
        StandardScaler().fit(training).transform(table)
    )


@pytest.mark.parametrize("size", [1, 1000])
def test_softmax_and_its_loss(random, size):
    scores, labels = random.normal(0, size, (6, 4)), random.integers(4, size=6)
    assert softmax(scores) == pytest.approx(torch.tensor(scores).softmax(1).numpy())
    loss = torch.nn.functional.cross_entropy(torch.tensor(scores), torch.tensor(labels))
    assert cross_entropy(scores, labels) == pytest.approx(loss.item())


def test_a_neurons_gradient(random):
    for given in [[1.0, -3.0, 3.0, 5.0], *random.normal(size=(5, 4)).tolist()]:
        w, b, x, target = point = torch.tensor(given, dtype=torch.float64, requires_grad=True)
        (((w * x + b).relu() - target) ** 2).backward()
        assert neuron_gradient(*given) == pytest.approx(point.grad[:2].tolist())


def test_adam(random):
    theirs = torch.tensor(random.normal(size=3), requires_grad=True)
    optimizer = torch.optim.Adam([theirs], lr=0.1)
    ours, mean, square = theirs.detach().clone(), 0.0, 0.0
    for t in range(1, 20):
        theirs.grad = torch.tensor(random.normal(size=3))
        optimizer.step()
        ours, mean, square = adam_step(ours, theirs.grad, mean, square, t, 0.1)
    assert ours.tolist() == pytest.approx(theirs.tolist())


@pytest.mark.parametrize("name", ["sgd", "momentum", "adam"])
def test_the_paths_down_the_valley(name):
    place = torch.tensor(START, requires_grad=True)
    plain = torch.optim.SGD([place], lr=0.1, momentum=0.9 * (name == "momentum"))
    optimizer = torch.optim.Adam([place], lr=0.1) if name == "adam" else plain
    for ours in path(name, 0.1):
        assert ours.tolist() == pytest.approx(place.tolist(), abs=1e-6)
        place.grad = 2 * torch.tensor(STEEPNESS) * place.detach()
        optimizer.step()
