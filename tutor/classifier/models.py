"""The two models by name, with the settings that suit any corpus."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from importlib import import_module

from tutor.classifier.epochs import Report
from tutor.classifier.limits import check_run
from tutor.classifier.linear import LinearModel
from tutor.classifier.metrics import bootstrap_interval, indicator, weighted_f1
from tutor.classifier.texts import Dataset
from tutor.errors import InputError
from tutor.i18n import _

Train = Callable[[Dataset, int | None, int], Iterator[Report]]
_STEPS_AN_EPOCH = 6


@dataclass(frozen=True)
class Hyperparameters:
    """The first model's."""

    learning_rate: float = 0.05
    epochs: int = 10
    batch_size: int = 256
    dim: int = 64
    label_weights: float = 0.0
    seed: int = 0


def batch_size_for(n_texts: int) -> int:
    """The power of two that gives a few steps an epoch, however many texts there are."""
    return min(max(1 << round(math.log2(max(n_texts / _STEPS_AN_EPOCH, 1))), 2), 1024)


def load_trainer(name: str) -> Train:
    """Import what one model needs, and no more. The result takes a corpus, epochs and a seed."""
    return _load_first() if name == "first" else _load_best()


def _load_first() -> Train:
    try:
        import_module("torch.nn")
    except Exception as error:  # a broken install fails in many ways
        problem = _(
            "The first model needs torch, which cannot be loaded ({cause}). Install torch again, "
            "or train the best model, which does without it (--model best).",
            cause=str(error).strip().partition("\n")[0] or type(error).__name__,
        )
        raise InputError(problem) from error
    from tutor.classifier import first

    def train(dataset: Dataset, epochs: int | None, seed: int) -> Iterator[Report]:
        settings = Hyperparameters(batch_size=batch_size_for(len(dataset.train)), seed=seed)
        settings = settings if epochs is None else replace(settings, epochs=epochs)
        check_run(dataset, settings.epochs, seed)  # before the texts are read, which takes time
        return first.train(first.Encoded.of(dataset), settings)

    return train


def _load_best() -> Train:
    from tutor.classifier import best

    def train(dataset: Dataset, epochs: int | None, seed: int) -> Iterator[Report]:
        recipe = best.Recipe(seed=seed) if epochs is None else best.Recipe(epochs=epochs, seed=seed)
        check_run(dataset, recipe.epochs, seed)
        return best.train(best.TfidfCorpus.of(dataset), recipe)

    return train


def score_on_test(model: LinearModel, dataset: Dataset) -> tuple[float, float, float]:
    """Weighted F1 on the test split, then the two ends of its bootstrap interval."""
    decisions = model.decide(model.scores(dataset.test.texts))
    targets = indicator(dataset.test.labels, len(dataset.labels))
    return weighted_f1(decisions, targets), *bootstrap_interval(decisions, targets)
