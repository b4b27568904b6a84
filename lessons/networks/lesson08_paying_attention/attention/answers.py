import math

import torch
from torch import Tensor

from tutor.kit import alternative, mistake

from .solution import attention


@mistake("no-scale")
def unscaled(queries: Tensor, keys: Tensor, values: Tensor, allowed: Tensor) -> Tensor:
    return attention(queries * math.sqrt(queries.shape[-1]), keys, values, allowed)


@mistake("no-root")
def over_dim(queries: Tensor, keys: Tensor, values: Tensor, allowed: Tensor) -> Tensor:
    return attention(queries / math.sqrt(queries.shape[-1]), keys, values, allowed)


@mistake("wrong-axis")
def down_the_columns(queries: Tensor, keys: Tensor, values: Tensor, allowed: Tensor) -> Tensor:
    scores = queries @ keys.mT / math.sqrt(queries.shape[-1])
    return scores.masked_fill(~allowed, -math.inf).softmax(dim=-2) @ values


@mistake("mask-ignored")
def all_allowed(queries: Tensor, keys: Tensor, values: Tensor, allowed: Tensor) -> Tensor:
    return attention(queries, keys, values, torch.ones_like(allowed))


@mistake("zero-score")
def filled_with_zero(queries: Tensor, keys: Tensor, values: Tensor, allowed: Tensor) -> Tensor:
    return (queries @ keys.mT / math.sqrt(queries.shape[-1]) * allowed).softmax(dim=-1) @ values


@mistake("keys-mixed")
def mean_of_keys(queries: Tensor, keys: Tensor, values: Tensor, allowed: Tensor) -> Tensor:
    return attention(queries, keys, keys, allowed)


@alternative()
def from_torch(queries: Tensor, keys: Tensor, values: Tensor, allowed: Tensor) -> Tensor:
    return torch.nn.functional.scaled_dot_product_attention(queries, keys, values, allowed)


@alternative()
def by_hand(queries: Tensor, keys: Tensor, values: Tensor, allowed: Tensor) -> Tensor:
    powers: Tensor = (queries @ keys.transpose(-1, -2) * keys.shape[-1] ** -0.5).exp() * allowed
    return powers / powers.sum(dim=-1, keepdim=True) @ values
