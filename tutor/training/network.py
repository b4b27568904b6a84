"""The first model in torch, trained without padding.

The lesson's model is linear(mean(embedding(ids))). With M the sparse matrix of each word's share
of each text, that is (M E) Wᵀ + b, which equals M (E Wᵀ) + b. The second form never builds a
vector for each token, and has the same scores and gradients.
"""

from collections.abc import Iterator
from typing import Any

import torch
from torch import nn
from torch.optim.adam import adam

from tutor.training.matrices import Matrix, mean_matrix
from tutor.training.plans import Parameters, Plan, Step
from tutor.training.tokens import PADDING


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


def train_sparsely(plan: Plan) -> Iterator[Step]:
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
