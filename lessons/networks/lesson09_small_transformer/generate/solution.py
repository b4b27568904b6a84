from collections.abc import Callable

import torch

from tutor.kit import blank

Model = Callable[[torch.Tensor], torch.Tensor]
Choose = Callable[[list[float]], int]


def generate(
    model: Model, prompt: list[int], count: int, context: int, choose: Choose
) -> list[int]:
    ids = list(prompt)
    for _ in range(count):
        recent = blank(ids[-context:])
        scores = model(torch.tensor([recent]))  # (1, length, symbols)
        probabilities = blank(scores[0, -1].softmax(dim=-1))  # (symbols,)
        ids.append(choose(probabilities.tolist()))
    return ids
