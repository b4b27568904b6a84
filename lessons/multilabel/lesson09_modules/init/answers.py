import torch
from torch import nn

from tutor.kit import alternative, mistake


class Layers(nn.Module):
    def __init__(self, n_tokens: int, dim: int, n_labels: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(n_tokens, dim)
        self.linear = nn.Linear(dim, n_labels)


@mistake("no-super")
class Unprepared(nn.Module):
    def __init__(self, n_tokens: int, dim: int, n_labels: int) -> None:
        self.embedding = nn.Embedding(n_tokens, dim)


@mistake("no-self")
class Forgetful(nn.Module):
    def __init__(self, n_tokens: int, dim: int, n_labels: int) -> None:
        super().__init__()


@mistake("embedding-swapped")
class RowPerDimension(Layers):
    def __init__(self, n_tokens: int, dim: int, n_labels: int) -> None:
        super().__init__(n_tokens, dim, n_labels)
        self.embedding = nn.Embedding(dim, n_tokens)


@mistake("linear-swapped")
class Backwards(Layers):
    def __init__(self, n_tokens: int, dim: int, n_labels: int) -> None:
        super().__init__(n_tokens, dim, n_labels)
        self.linear = nn.Linear(n_labels, dim)


@mistake("linear-on-ids")
class WeightPerId(Layers):
    def __init__(self, n_tokens: int, dim: int, n_labels: int) -> None:
        super().__init__(n_tokens, dim, n_labels)
        self.linear = nn.Linear(n_tokens, n_labels)


@mistake("large-start")
class AsItCame(Layers):
    pass


@mistake("large-start")
class WrongLayerShrunk(Layers):
    def __init__(self, n_tokens: int, dim: int, n_labels: int) -> None:
        super().__init__(n_tokens, dim, n_labels)
        nn.init.uniform_(self.linear.weight, -0.02, 0.02)


@alternative()
class DrawnByHand(nn.Module):
    def __init__(self, n_tokens: int, dim: int, n_labels: int) -> None:
        super().__init__()
        self.linear = nn.Linear(dim, n_labels)
        self.embedding = nn.Embedding(n_tokens, dim, padding_idx=0)
        self.embedding.weight = nn.Parameter(torch.rand(n_tokens, dim) * 0.04 - 0.02)
