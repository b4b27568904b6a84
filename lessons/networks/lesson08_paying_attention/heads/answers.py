import torch
from torch import Tensor

from tutor.kit import alternative, mistake


@mistake("split-reshaped", of="split_heads")
def straight_to_the_shape(x: Tensor, heads: int) -> Tensor:
    return x.reshape(len(x), heads, x.shape[1], -1)


@mistake("not-swapped", of="split_heads")
def only_cut(x: Tensor, heads: int) -> Tensor:
    return x.reshape(len(x), x.shape[1], heads, -1)


@mistake("dealt", of="split_heads")
def interleaved(x: Tensor, heads: int) -> Tensor:
    return torch.stack([x[..., head::heads] for head in range(heads)], dim=1)


@mistake("join-reshaped", of="join_heads")
def straight_back(x: Tensor) -> Tensor:
    return x.reshape(len(x), x.shape[2], -1)


@alternative(of="split_heads")
def in_chunks(x: Tensor, heads: int) -> Tensor:
    return torch.stack(x.chunk(heads, dim=-1), dim=1)


@alternative(of="join_heads")
def side_by_side(x: Tensor) -> Tensor:
    return torch.cat(x.unbind(1), dim=-1)
