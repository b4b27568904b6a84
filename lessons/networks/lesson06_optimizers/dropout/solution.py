import torch

from tutor.kit import blank


def dropout(x: torch.Tensor, draws: torch.Tensor, p: float, training: bool) -> torch.Tensor:
    if not training:
        return blank(x)
    kept = blank(draws >= p)
    return blank(x * kept / (1 - p))
