import torch
from torch import Tensor

from tutor.kit import alternative, mistake


@mistake("mask-ignored")
def plain_mean(vectors: Tensor, mask: Tensor) -> Tensor:
    return vectors.mean(dim=1)


@mistake("padding-added")
def everything_added(vectors: Tensor, mask: Tensor) -> Tensor:
    return vectors.sum(dim=1) / mask.sum(dim=1, keepdim=True)


@mistake("padding-counted")
def over_the_length(vectors: Tensor, mask: Tensor) -> Tensor:
    return (vectors * mask.unsqueeze(2)).mean(dim=1)


@mistake("whole-batch-counted")
def over_the_batch(vectors: Tensor, mask: Tensor) -> Tensor:
    return (vectors * mask.unsqueeze(2)).sum(dim=1) / mask.sum()


@mistake("detached")
def cut_off(vectors: Tensor, mask: Tensor) -> Tensor:
    total = (vectors.detach() * mask.unsqueeze(2)).sum(dim=1)
    return total / mask.sum(dim=1, keepdim=True).clamp(min=1)


@mistake("mask-unaligned")
def times_the_flat_mask(vectors: Tensor, mask: Tensor) -> Tensor:
    return (vectors * mask).sum(dim=1) / mask.sum(dim=1, keepdim=True)


@mistake("count-unaligned")
def over_a_flat_count(vectors: Tensor, mask: Tensor) -> Tensor:
    return (vectors * mask.unsqueeze(2)).sum(dim=1) / mask.sum(dim=1)


@alternative()
def text_by_text(vectors: Tensor, mask: Tensor) -> Tensor:
    means = [text[real == 1].mean(dim=0) for text, real in zip(vectors, mask)]
    return torch.stack(means).nan_to_num()


@alternative()
def as_a_matrix_product(vectors: Tensor, mask: Tensor) -> Tensor:
    shares = mask / mask.sum(dim=1, keepdim=True).clamp(min=1)
    return (shares.unsqueeze(1) @ vectors).squeeze(1)
