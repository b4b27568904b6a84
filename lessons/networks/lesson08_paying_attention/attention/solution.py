import math

import torch

from tutor.kit import blank


def attention(
    queries: torch.Tensor, keys: torch.Tensor, values: torch.Tensor, allowed: torch.Tensor
) -> torch.Tensor:
    dim = queries.shape[-1]
    scores = blank(queries @ keys.mT / math.sqrt(dim))  # (…, n_queries, n_keys)
    masked = scores.masked_fill(~allowed, -math.inf)
    weights = blank(masked.softmax(dim=-1))  # (…, n_queries, n_keys)
    return blank(weights @ values)  # (…, n_queries, size of a value)
