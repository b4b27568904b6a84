from torch import Tensor, nn

from tutor.kit import alternative, mistake

from .solution import layer_norm


@mistake("whole-tensor")
def all_at_once(x: Tensor, gain: Tensor, bias: Tensor) -> Tensor:
    return nn.functional.layer_norm(x, x.shape) * gain + bias


@mistake("sample-variance")
def over_one_less(x: Tensor, gain: Tensor, bias: Tensor) -> Tensor:
    centred = x - x.mean(dim=-1, keepdim=True)
    return centred / (x.var(dim=-1, keepdim=True) + 1e-5).sqrt() * gain + bias


@mistake("bias-first")
def shifted_then_scaled(x: Tensor, gain: Tensor, bias: Tensor) -> Tensor:
    return layer_norm(x, gain, bias * gain)


@mistake("no-gain")
def standard_only(x: Tensor, gain: Tensor, bias: Tensor) -> Tensor:
    return nn.functional.layer_norm(x, x.shape[-1:])


@mistake("no-epsilon")
def bare_deviation(x: Tensor, gain: Tensor, bias: Tensor) -> Tensor:
    centred = x - x.mean(dim=-1, keepdim=True)
    return centred / x.std(dim=-1, keepdim=True, correction=0) * gain + bias


@alternative()
def from_torch(x: Tensor, gain: Tensor, bias: Tensor) -> Tensor:
    return nn.functional.layer_norm(x, x.shape[-1:], gain, bias)
