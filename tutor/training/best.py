"""Trains the best model, or any simpler recipe on the way to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from tutor.corpora.texts import Dataset
from tutor.training import lenses
from tutor.training.epochs import Epoch, Loss, Report, judge
from tutor.training.limits import MAX_TERM_WEIGHTS, MAX_TERMS, check_run
from tutor.training.linear import LinearModel
from tutor.training.logistic import Fit, fit
from tutor.training.matrices import Matrix, read_matrix
from tutor.training.metrics import Floats, indicator
from tutor.training.reading import Reader

_CLEAR_GAIN = 0.5  # ÷ √texts: the largest standard error of a rate


@dataclass(frozen=True)
class Recipe:
    """Logistic regressions with balanced labels, one through each lens, their scores averaged."""

    members: tuple[lenses.MakeLens, ...] = (lenses.telling, lenses.shared, lenses.topical)
    at_least_one: bool = True
    epochs: int = 10
    seed: int = 0


@dataclass(frozen=True, eq=False)
class Weighed:
    """A corpus as TF-IDF values. One serves any number of runs."""

    dataset: Dataset
    reader: Reader
    train: Matrix
    validation: Matrix

    @classmethod
    def of(cls, dataset: Dataset, *, ngrams: bool = True) -> "Weighed":
        most_terms = min(MAX_TERMS, MAX_TERM_WEIGHTS // len(dataset.labels))
        reader = Reader.tf_idf(dataset.train.texts, ngrams=ngrams, most_terms=most_terms)
        splits = dataset.train, dataset.validation
        return cls(dataset, reader, *(read_matrix(reader, split.texts) for split in splits))


def train(weighed: Weighed, recipe: Recipe) -> Iterator[Report]:
    """Report after every epoch. The penalty holds overfitting back, so the last one is kept."""
    dataset = weighed.dataset
    check_run(dataset, recipe.epochs, recipe.seed)
    targets, validation_targets = (
        indicator(split.labels, len(dataset.labels))
        for split in (dataset.train, dataset.validation)
    )
    loss = Loss.balancing(targets, 1)
    parameters = (len(weighed.reader.vocabulary) + 1) * len(dataset.labels)
    members = []
    for make_lens in recipe.members:
        yield Report(0, recipe.epochs, parameters)
        lens = make_lens(weighed.train, targets, recipe.seed)
        members.append(fit(lens, targets, loss.weights(targets)))

    def judged(number: int, fits: list[Fit], shift: Floats | float = 0) -> Epoch:
        weights, bias, scores = (np.mean(parts, axis=0) for parts in zip(*fits, strict=True))
        model = LinearModel(
            dataset.labels,
            weighed.reader,
            weights,
            bias + shift,
            at_least_one=recipe.at_least_one and all(dataset.train.labels),
            synthetic=dataset.synthetic,
        )
        validation = weighed.validation @ weights + model.bias, validation_targets
        return judge(
            number,
            model,
            loss(scores, targets),
            *validation,
            loss,
            single_label=dataset.single_label,
        )

    for number in range(1, recipe.epochs + 1):
        fits = [next(member) for member in members]
        epoch = judged(number, fits)
        if number == recipe.epochs:
            rivals = (judged(number, *variant) for variant in _variants(fits, loss))
            rival = max(rivals, key=lambda each: each.f1)
            if rival.f1 > epoch.f1 + _CLEAR_GAIN / len(dataset.validation) ** 0.5:
                epoch = replace(rival, loss=epoch.loss, validation_loss=epoch.validation_loss)
        yield Report(number, recipe.epochs, parameters, epoch, epoch)


def _variants(fits: list[Fit], loss: Loss) -> Iterator[tuple[list[Fit], Floats]]:
    """With many short texts the last member only blurs, and balancing over-favours rare labels."""
    log_odds = -np.log(loss.yes_weights)
    for kept in filter(None, (fits, fits[:-1])):
        for share in (0.25, 0.5) if kept is fits else (0, 0.25, 0.5):
            yield kept, share * (log_odds - log_odds.mean())
