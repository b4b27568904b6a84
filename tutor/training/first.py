"""Trains the first model: an embedding, a masked mean and a linear layer."""

from collections.abc import Iterator

import numpy as np

from tutor.training.epochs import Epoch, Report, judge
from tutor.training.linear import LinearModel
from tutor.training.matrices import mean_matrix
from tutor.training.metrics import indicator
from tutor.training.network import train_sparsely
from tutor.training.plans import Encoded, Plan, Settings, Trainer
from tutor.training.reading import Reader


def train(
    encoded: Encoded, settings: Settings, trainer: Trainer = train_sparsely
) -> Iterator[Report]:
    """Report after every step. The epoch kept is the one that did best on validation."""
    dataset, plan = encoded.dataset, Plan.of(encoded, settings)
    reader = Reader(encoded.vocabulary)
    shares = mean_matrix(encoded.validation, len(encoded.vocabulary))
    targets = indicator(dataset.validation.labels, len(dataset.labels))
    sizes = [len(rows) for rows in next(plan.epochs())]
    total, parameters = settings.epochs * len(sizes), sum(array.size for array in plan.start)
    losses: list[float] = []
    kept: Epoch | None = None
    for done, (loss, folded) in enumerate(trainer(plan), 1):
        losses.append(loss)
        epoch = None
        if folded:
            model = LinearModel(dataset.labels, reader, *folded, synthetic=dataset.synthetic)
            mean_loss = float(np.average(losses[-len(sizes) :], weights=sizes))
            scores = shares @ model.weights + model.bias
            epoch = judge(
                done // len(sizes),
                model,
                mean_loss,
                scores,
                targets,
                plan.loss,
                single_label=dataset.single_label,
            )
            kept = epoch if kept is None or _rank(epoch) > _rank(kept) else kept
        yield Report(done, total, parameters, epoch, kept)


def _rank(epoch: Epoch) -> tuple[float, float]:
    """A small validation split gives many ties in F1, which its loss can settle."""
    return epoch.f1, -epoch.validation_loss
