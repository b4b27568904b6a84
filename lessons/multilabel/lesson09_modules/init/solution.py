from torch import nn

from tutor.kit import blank


class Classifier(nn.Module):
    def __init__(self, n_tokens: int, dim: int, n_labels: int) -> None:
        blank(super().__init__())
        self.embedding = blank(nn.Embedding(n_tokens, dim))
        self.linear = blank(nn.Linear(dim, n_labels))
        nn.init.uniform_(blank(self.embedding.weight), -0.02, 0.02)
