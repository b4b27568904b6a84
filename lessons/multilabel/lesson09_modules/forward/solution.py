import torch
from torch import nn

from tutor.kit import blank, solution

masked_mean = solution(__name__, "masked_mean").masked_mean


class Classifier(nn.Module):
    def __init__(self, n_tokens: int, dim: int, n_labels: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(n_tokens, dim)
        self.linear = nn.Linear(dim, n_labels)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        mask = (blank(ids != 0)).float()  # (batch, length)
        vectors = blank(self.embedding(ids))  # (batch, length, dim)
        means = blank(masked_mean(vectors, mask))  # (batch, dim)
        scores: torch.Tensor = blank(self.linear(means))  # (batch, n_labels)
        return scores
