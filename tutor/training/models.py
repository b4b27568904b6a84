"""The two models by name, with the settings that suit any corpus."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from importlib import import_module

from tutor.corpora.texts import Dataset
from tutor.errors import InputError
from tutor.i18n import _
from tutor.training.epochs import Report
from tutor.training.limits import check_run
from tutor.training.linear import LinearModel
from tutor.training.metrics import bootstrap_interval, indicator, weighted_f1

Train = Callable[[Dataset, int | None, int], Iterator[Report]]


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
    from tutor.training import first
    from tutor.training.plans import Encoded, Settings, batch_size_for

    def train(dataset: Dataset, epochs: int | None, seed: int) -> Iterator[Report]:
        settings = Settings(batch_size=batch_size_for(len(dataset.train)), seed=seed)
        settings = settings if epochs is None else replace(settings, epochs=epochs)
        check_run(dataset, settings.epochs, seed)  # before the texts are read, which takes time
        return first.train(Encoded.of(dataset), settings)

    return train


def _load_best() -> Train:
    from tutor.training import best

    def train(dataset: Dataset, epochs: int | None, seed: int) -> Iterator[Report]:
        recipe = best.Recipe(seed=seed) if epochs is None else best.Recipe(epochs=epochs, seed=seed)
        check_run(dataset, recipe.epochs, seed)
        return best.train(best.Weighed.of(dataset), recipe)

    return train


def score_on_test(model: LinearModel, dataset: Dataset) -> tuple[float, float, float]:
    """Weighted F1 on the test split, then the two ends of its bootstrap interval."""
    decisions = model.decide(model.scores(dataset.test.texts))
    targets = indicator(dataset.test.labels, len(dataset.labels))
    return weighted_f1(decisions, targets), *bootstrap_interval(decisions, targets)
