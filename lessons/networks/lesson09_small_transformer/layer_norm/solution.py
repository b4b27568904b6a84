import torch

from tutor.kit import blank


def layer_norm(x: torch.Tensor, gain: torch.Tensor, bias: torch.Tensor) -> torch.Tensor:
    centred = x - blank(x.mean(dim=-1, keepdim=True))
    variance: torch.Tensor = blank((centred**2).mean(dim=-1, keepdim=True))
    standard = centred / (variance + 1e-5).sqrt()
    return blank(standard * gain + bias)
