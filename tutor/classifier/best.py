"""Trains the best model, or any simpler recipe on the way to it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from sklearn.utils.extmath import randomized_svd

from tutor.classifier.epochs import Epoch, Loss, Report, judge
from tutor.classifier.limits import MAX_TERM_WEIGHTS, MAX_TERMS, check_run
from tutor.classifier.linear import LinearModel
from tutor.classifier.logistic import FeatureMap, Fit, fit
from tutor.classifier.matrices import Matrix, read_matrix
from tutor.classifier.metrics import Flags, Floats, indicator
from tutor.classifier.texts import Dataset
from tutor.classifier.vectoriser import Vectoriser

TOPICS = 200
_TOPIC_TEXTS = 4_000  # a sample of this many shows a larger corpus's topics
_SMOOTHING = 0.2


MakeFeatureMap = Callable[[Matrix, Flags, int], FeatureMap]
_UNSCALED = np.ones((1, 1), dtype=np.float32)


def identity(matrix: Matrix, targets: Flags, seed: int) -> FeatureMap:
    return FeatureMap(matrix, _UNSCALED)


def log_count_ratios(matrix: Matrix, targets: Flags, seed: int) -> FeatureMap:
    """For each label, magnify the terms that are much likelier with it than without, or less."""
    present = _with_values(matrix, np.ones_like(matrix.data))
    with_label, without = (
        present.T @ side.astype(np.float32) + _SMOOTHING for side in (targets, ~targets)
    )
    ratios = np.log(with_label / with_label.sum(0) / (without / without.sum(0)))
    return _scaled(matrix, ratios)


def label_correlations(matrix: Matrix, targets: Flags, seed: int) -> FeatureMap:
    """For all labels alike, magnify the terms that correlate strongly with any one of them."""
    spreads = np.sqrt(np.maximum(_mean_squares(matrix) - matrix.mean(0) ** 2, 1e-12))
    standard = (targets - targets.mean(0)) / np.maximum(targets.std(0), 1e-6)
    covariances = matrix.T @ standard.astype(np.float32) / len(targets)
    return _scaled(matrix, np.abs(covariances).max(1, keepdims=True) / spreads[:, None])


def latent_topics(matrix: Matrix, targets: Flags, seed: int) -> FeatureMap:
    """See a text as a blend of topics: groups of terms that tend to occur together."""
    sample = matrix[:: len(targets) // _TOPIC_TEXTS + 1]
    topics = randomized_svd(sample, min(TOPICS, *sample.shape), n_iter=3, random_state=seed)[2].T
    return FeatureMap(matrix @ topics, _UNSCALED, topics)


def _scaled(matrix: Matrix, scale: Floats) -> FeatureMap:
    """Keep the texts' mean length at 1, so that one penalty suits every map."""
    lengths = np.sqrt(_mean_squares(matrix) @ scale**2)
    return FeatureMap(matrix, (scale / np.maximum(lengths, 1e-6)).astype(np.float32))


def _mean_squares(matrix: Matrix) -> Floats:
    return np.asarray(_with_values(matrix, matrix.data**2).sum(0) / matrix.shape[0])


def _with_values(matrix: Matrix, values: Floats) -> Matrix:
    return type(matrix)((values, matrix.indices, matrix.indptr), shape=matrix.shape)


_CLEAR_GAIN = 0.5  # ÷ √texts: the largest standard error of a rate


@dataclass(frozen=True)
class Recipe:
    """Logistic regressions with balanced labels, one for each feature map, averaged."""

    members: tuple[MakeFeatureMap, ...] = (log_count_ratios, label_correlations, latent_topics)
    at_least_one: bool = True
    epochs: int = 10
    seed: int = 0


@dataclass(frozen=True, eq=False)
class TfidfCorpus:
    """A corpus as TF-IDF values. One serves any number of runs."""

    dataset: Dataset
    reader: Vectoriser
    train: Matrix
    validation: Matrix

    @classmethod
    def of(cls, dataset: Dataset, *, ngrams: bool = True) -> "TfidfCorpus":
        most_terms = min(MAX_TERMS, MAX_TERM_WEIGHTS // len(dataset.labels))
        reader = Vectoriser.tf_idf(dataset.train.texts, ngrams=ngrams, most_terms=most_terms)
        splits = dataset.train, dataset.validation
        return cls(dataset, reader, *(read_matrix(reader, split.texts) for split in splits))


def train(corpus: TfidfCorpus, recipe: Recipe) -> Iterator[Report]:
    """Report after every epoch. The penalty holds overfitting back, so the last one is kept."""
    dataset = corpus.dataset
    check_run(dataset, recipe.epochs, recipe.seed)
    targets, validation_targets = (
        indicator(split.labels, len(dataset.labels))
        for split in (dataset.train, dataset.validation)
    )
    loss = Loss.balancing(targets, 1)
    parameters = (len(corpus.reader.vocabulary) + 1) * len(dataset.labels)
    members = []
    for make_map in recipe.members:
        yield Report(0, recipe.epochs, parameters)
        feature_map = make_map(corpus.train, targets, recipe.seed)
        members.append(fit(feature_map, targets, loss.weights(targets)))

    def judged(number: int, fits: list[Fit], shift: Floats | float = 0) -> Epoch:
        weights, bias, scores = (np.mean(parts, axis=0) for parts in zip(*fits, strict=True))
        model = LinearModel(
            dataset.labels,
            corpus.reader,
            weights,
            bias + shift,
            at_least_one=recipe.at_least_one and all(dataset.train.labels),
            synthetic=dataset.synthetic,
        )
        validation = corpus.validation @ weights + model.bias, validation_targets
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
