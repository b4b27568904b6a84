import torch

from tutor.kit import blank


def masked_mean(vectors: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    keep = mask.unsqueeze(2)  # (batch, length, 1)
    kept = blank(vectors * keep)  # (batch, length, dim)
    total = blank(kept.sum(dim=1))  # (batch, dim)
    count = blank(keep.sum(dim=1))  # (batch, 1)
    return total / count.clamp(min=1)  # (batch, dim)
