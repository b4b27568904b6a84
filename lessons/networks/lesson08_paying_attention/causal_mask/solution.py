import torch

from tutor.kit import blank


def causal_mask(length: int) -> torch.Tensor:
    columns = torch.arange(length)  # (length,): 0, 1, 2…
    rows = blank(columns.unsqueeze(1))  # (length, 1)
    return blank(columns <= rows)  # (length, length)
