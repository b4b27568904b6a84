import torch

from tutor.kit import blank


def split_heads(x: torch.Tensor, heads: int) -> torch.Tensor:
    batch, length, dim = x.shape
    cut = x.reshape(batch, length, heads, blank(dim // heads))
    return blank(cut.transpose(1, 2))  # (batch, heads, length, size)


def join_heads(x: torch.Tensor) -> torch.Tensor:
    batch, heads, length, size = x.shape
    by_place = blank(x.transpose(1, 2))  # (batch, length, heads, size)
    return blank(by_place.reshape(batch, length, heads * size))
