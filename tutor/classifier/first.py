"""The first model: an embedding, a masked mean and a linear layer, trained without padding.

The lesson's model is linear(mean(embedding(ids))). With M the sparse matrix of each word's share
of each text, that is (M E) Wᵀ + b, which equals M (E Wᵀ) + b. The second form never builds a
vector for each token, and has the same scores and gradients.
"""

import math
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn
from torch.optim.adam import adam

from tutor.classifier.epochs import Epoch, Loss, Report, judge
from tutor.classifier.limits import check_run, check_size
from tutor.classifier.linear import LinearModel
from tutor.classifier.matrices import Matrix, mean_matrix
from tutor.classifier.metrics import Flags, Floats, Integers, indicator
from tutor.classifier.models import Hyperparameters
from tutor.classifier.texts import Dataset
from tutor.classifier.tokens import FIRST_WORD, PADDING, Vocabulary, tokenise
from tutor.classifier.vectoriser import Vectoriser

_EMBEDDING_SPREAD = 0.02  # small, so that a word seen once brings no noise of its own


@dataclass(frozen=True, eq=False)
class Encoded:
    """A corpus as token ids. One serves any number of runs."""

    dataset: Dataset
    vocabulary: Vocabulary
    train: Sequence[Integers]
    validation: Sequence[Integers]

    @classmethod
    def of(cls, dataset: Dataset) -> "Encoded":
        # Words are numbered as they are met, so that each text is tokenised only once.
        ids: dict[str, int] = defaultdict(count(FIRST_WORD).__next__)

        @cache  # a large corpus repeats what stands between its spaces
        def packed(piece: str) -> bytes:
            return array("i", map(ids.__getitem__, tokenise(piece))).tobytes()

        train = [
            np.frombuffer(bytearray().join(map(packed, text.split())), np.intc)
            for text in dataset.train.texts
        ]
        vocabulary = Vocabulary(ids)
        validation = [vocabulary.ids_of(tokenise(text)) for text in dataset.validation.texts]
        return cls(dataset, vocabulary, train, validation)


class Parameters(NamedTuple):
    embedding: Floats  # (n_tokens, dim)
    weight: Floats  # (n_labels, dim)
    bias: Floats  # (n_labels,)


@dataclass(frozen=True, eq=False)
class Plan:
    """Two faithful trainers that follow one plan end with the same model."""

    settings: Hyperparameters
    texts: Sequence[Integers]
    targets: Flags
    loss: Loss
    start: Parameters

    @classmethod
    def of(cls, encoded: Encoded, settings: Hyperparameters) -> "Plan":
        dataset, dim = encoded.dataset, settings.dim
        n_tokens, n_labels = len(encoded.vocabulary), len(dataset.labels)
        check_run(dataset, settings.epochs, settings.seed)
        steps = settings.epochs * math.ceil(len(encoded.train) / settings.batch_size)
        check_size((n_tokens + n_labels) * dim + n_labels, steps)
        targets = indicator(dataset.train.labels, n_labels)
        loss = Loss.balancing(targets, settings.label_weights)
        random = np.random.default_rng(settings.seed)

        def uniform(rows: int, spread: float) -> Floats:
            return (random.random((rows, dim), dtype=np.float32) - 0.5) * (2 * spread)

        start = Parameters(
            uniform(n_tokens, _EMBEDDING_SPREAD), uniform(n_labels, dim**-0.5), loss.prior
        )
        start.embedding[PADDING] = 0
        return cls(settings, encoded.train, targets, loss, start)

    def epochs(self) -> Iterator[list[Integers]]:
        """Each epoch's batches, as row numbers."""
        size = self.settings.batch_size
        for epoch in range(1, self.settings.epochs + 1):
            order = np.random.default_rng([self.settings.seed, epoch]).permutation(len(self.texts))
            yield [order[first : first + size] for first in range(0, len(order), size)]


# After each step: the batch's loss and, when an epoch ends, the model folded to (weights, bias).
BatchResult = tuple[float, tuple[Floats, Floats] | None]
TrainingLoop = Callable[[Plan], Iterator[BatchResult]]


class _SparseProduct(torch.autograd.Function):
    """scipy's sparse × dense product, which is several times faster than torch's."""

    @staticmethod
    def forward(context: Any, matrix: Matrix, dense: torch.Tensor) -> torch.Tensor:
        context.matrix = matrix
        return torch.from_numpy(matrix @ dense.detach().numpy())

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[None, torch.Tensor]:
        return None, torch.from_numpy(context.matrix.T @ gradients[0].numpy())


class Classifier(nn.Module):
    def __init__(self, start: Parameters) -> None:
        super().__init__()
        embedding, weight, bias = (nn.Parameter(torch.tensor(array)) for array in start)
        n_tokens, dim = embedding.shape
        self.embedding = nn.Embedding(n_tokens, dim, PADDING, _weight=embedding)
        self.linear = nn.Linear(dim, len(bias))
        self.linear.weight, self.linear.bias = weight, bias

    def word_scores(self) -> torch.Tensor:
        # E Wᵀ, of shape (n_tokens, n_labels). torch is twice as quick at its transpose.
        return (self.linear.weight @ self.embedding.weight.T).T

    def forward(self, shares: Matrix) -> torch.Tensor:
        product: torch.Tensor = _SparseProduct.apply(shares, self.word_scores())  # type: ignore[no-untyped-call]
        return product + self.linear.bias  # (batch, n_labels)


class _Adam:
    """torch's fused Adam. Its own class takes seconds to import a compiler that we do not use."""

    def __init__(self, model: nn.Module, learning_rate: float) -> None:
        self._parameters: list[torch.Tensor] = list(model.parameters())
        self._means = [torch.zeros_like(each) for each in self._parameters]
        self._squares = [torch.zeros_like(each) for each in self._parameters]
        self._steps = [torch.zeros(()) for _each in self._parameters]
        self._learning_rate = learning_rate

    def descend(self, loss: torch.Tensor) -> None:
        gradients = list(torch.autograd.grad(loss, self._parameters))
        state = self._means, self._squares, list[torch.Tensor](), self._steps
        with torch.no_grad():
            adam(
                self._parameters,
                gradients,
                *state,
                fused=True,
                lr=self._learning_rate,
                beta1=0.9,
                beta2=0.999,
                eps=1e-8,
                weight_decay=0,
                amsgrad=False,
                maximize=False,
            )


def train_sparsely(plan: Plan) -> Iterator[BatchResult]:
    model = Classifier(plan.start)
    optimizer = _Adam(model, plan.settings.learning_rate)
    loss_function = nn.BCEWithLogitsLoss(pos_weight=torch.tensor(plan.loss.yes_weights))
    shares = mean_matrix(plan.texts, len(plan.start.embedding))
    targets = torch.tensor(plan.targets).float()
    for batches in plan.epochs():
        for rows in batches:
            loss = loss_function(model(shares[rows]), targets[rows])
            optimizer.descend(loss)
            if rows is batches[-1]:
                bias = model.linear.bias.detach().numpy().copy()
                yield loss.item(), (model.word_scores().detach().numpy(), bias)
            else:
                yield loss.item(), None


def train(
    encoded: Encoded, settings: Hyperparameters, trainer: TrainingLoop = train_sparsely
) -> Iterator[Report]:
    """Report after every step. The epoch kept is the one that did best on validation."""
    dataset, plan = encoded.dataset, Plan.of(encoded, settings)
    reader = Vectoriser(encoded.vocabulary)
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
