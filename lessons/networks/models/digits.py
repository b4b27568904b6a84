"""scikit-learn's handwritten digits, their three splits, and the network that reads them."""

from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

SIDE, FULL_INK, CLASSES = 8, 16, 10
TEST, VALIDATION, BATCH = 450, 200, 32
PARAMETERS = ("w1", "b1", "w2", "b2")


@cache
def load() -> tuple[Array, Array]:
    """Pixels from 0 to 1, and labels. Read from the file: a figure may not import scikit-learn."""
    package = find_spec("sklearn")
    assert package
    assert package.origin
    table = np.loadtxt(Path(package.origin).parent / "datasets/data/digits.csv.gz", delimiter=",")
    return table[:, :-1] / FULL_INK, table[:, -1].astype(int)


@cache
def splits() -> dict[str, tuple[Array, Array]]:
    pixels, labels = load()
    order = np.random.default_rng(0).permutation(len(labels))
    parts = np.split(order, [TEST, TEST + VALIDATION])
    names = ("test", "validation", "train")
    return {name: (pixels[rows], labels[rows]) for name, rows in zip(names, parts, strict=True)}


def initial_parameters(hidden: int, random: np.random.Generator) -> list[Array]:
    """He initialisation, in the order of `PARAMETERS`."""
    parameters = []
    for n_in, n_out in ((SIDE * SIDE, hidden), (hidden, CLASSES)):
        parameters += [random.normal(0, (2 / n_in) ** 0.5, (n_in, n_out)), np.zeros(n_out)]
    return parameters


def shuffled_batches(count: int, random: np.random.Generator) -> list[Array]:
    """One epoch's rows. The batches are of nearly one size: a tiny last one would be noisy."""
    return np.array_split(random.permutation(count), -(-count // BATCH))


def hidden_outputs(pixels: Array, parameters: Mapping[str, Array]) -> Array:
    return np.asarray(np.maximum(pixels @ parameters["w1"] + parameters["b1"], 0))


def scores(pixels: Array, parameters: Mapping[str, Array]) -> Array:
    return np.asarray(hidden_outputs(pixels, parameters) @ parameters["w2"] + parameters["b2"])


def accuracy(pixels: Array, labels: Array, parameters: Mapping[str, Array]) -> float:
    return float(np.mean(scores(pixels, parameters).argmax(axis=1) == labels))
