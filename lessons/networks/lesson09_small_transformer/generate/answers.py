from collections.abc import Callable
from typing import Any

import torch

from tutor.kit import alternative, mistake

from .solution import generate

Model = Callable[[torch.Tensor], torch.Tensor]
Choose = Callable[[list[float]], int]


@mistake("first-place")
def from_the_first(
    model: Model, prompt: list[int], count: int, context: int, choose: Choose
) -> list[int]:
    return generate(lambda ids: model(ids)[:, :1], prompt, count, context, choose)


@mistake("uncut")
def everything(
    model: Model, prompt: list[int], count: int, context: int, choose: Choose
) -> list[int]:
    return generate(model, prompt, count, len(prompt) + count, choose)


@mistake("oldest")
def from_the_start(
    model: Model, prompt: list[int], count: int, context: int, choose: Choose
) -> list[int]:
    return everything(lambda ids: model(ids[:, :context]), prompt, count, context, choose)


@mistake("no-prompt")
def only_new(
    model: Model, prompt: list[int], count: int, context: int, choose: Choose
) -> list[int]:
    return generate(model, prompt, count, context, choose)[len(prompt) :]


@mistake("raw-scores")
def no_softmax(
    model: Model, prompt: list[int], count: int, context: int, choose: Choose
) -> list[int]:
    ids = list(prompt)
    for _ in range(count):
        ids.append(choose(model(torch.tensor([ids[-context:]]))[0, -1].tolist()))
    return ids


@mistake("softmax-twice")
def flattened(
    model: Model, prompt: list[int], count: int, context: int, choose: Choose
) -> list[int]:
    return generate(lambda ids: model(ids).softmax(dim=-1), prompt, count, context, choose)


@mistake("no-batch")
def bare_ids(
    model: Model, prompt: list[int], count: int, context: int, choose: Choose
) -> list[int]:
    return generate(lambda ids: model(ids[0]), prompt, count, context, choose)


@mistake("no-list")
def as_a_tensor(
    model: Model, prompt: list[int], count: int, context: int, choose: Choose
) -> list[int]:
    tensor: Any = torch.tensor
    return generate(model, prompt, count, context, lambda p: choose(tensor(p)))


@alternative()
def on_a_tensor(
    model: Model, prompt: list[int], count: int, context: int, choose: Choose
) -> list[int]:
    ids = torch.tensor([prompt])
    for _ in range(count):
        chosen = choose(model(ids[:, -context:]).softmax(dim=2)[0, -1].tolist())
        ids = torch.cat([ids, torch.tensor([[chosen]])], dim=1)
    return ids[0].tolist()
