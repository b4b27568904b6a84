from typing import Any

import torch
from torch import nn

from tutor.kit import alternative, mistake, solution

masked_mean = solution(__name__, "masked_mean").masked_mean


class Layers(nn.Module):
    def __init__(self, n_tokens: int, dim: int, n_labels: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(n_tokens, dim, padding_idx=0)
        self.linear = nn.Linear(dim, n_labels)


@mistake("sigmoid-applied", of="Classifier")
class Probabilities(Layers):
    def forward(self, ids: torch.Tensor) -> Any:
        return torch.sigmoid(self.linear(masked_mean(self.embedding(ids), (ids != 0).float())))


@mistake("padding-averaged", of="Classifier")
class PlainMean(Layers):
    def forward(self, ids: torch.Tensor) -> Any:
        return self.linear(self.embedding(ids).mean(dim=1))


@mistake("mask-inverted", of="Classifier")
class PaddingOnly(Layers):
    def forward(self, ids: torch.Tensor) -> Any:
        return self.linear(masked_mean(self.embedding(ids), (ids == 0).float()))


@mistake("unknown-masked", of="Classifier")
class KnownOnly(Layers):
    def forward(self, ids: torch.Tensor) -> Any:
        return self.linear(masked_mean(self.embedding(ids), (ids > 1).float()))


@mistake("no-linear", of="Classifier")
class MeansOnly(Layers):
    def forward(self, ids: torch.Tensor) -> Any:
        return masked_mean(self.embedding(ids), (ids != 0).float())


@mistake("detached", of="Classifier")
class MeansCopied(Layers):
    def forward(self, ids: torch.Tensor) -> Any:
        return self.linear(masked_mean(self.embedding(ids), (ids != 0).float()).detach())


@mistake("detached", of="Classifier")
class ScoresCopied(Layers):
    def forward(self, ids: torch.Tensor) -> Any:
        return self.linear(masked_mean(self.embedding(ids), (ids != 0).float())).detach()


@alternative(of="Classifier")
class ScoresAveraged(Layers):
    def forward(self, ids: torch.Tensor) -> Any:
        return masked_mean(self.linear(self.embedding(ids)), (ids > 0).float())


@alternative(of="Classifier")
class ZeroPaddingSummed(Layers):
    def forward(self, ids: torch.Tensor) -> Any:
        return self.linear(self.embedding(ids).sum(dim=1) / (ids > 0).sum(dim=1, keepdim=True))
