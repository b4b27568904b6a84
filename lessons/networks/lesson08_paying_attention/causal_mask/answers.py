import torch

from tutor.kit import alternative, mistake


def _everything(length: int) -> torch.Tensor:
    return torch.ones(length, length, dtype=torch.bool)


@mistake("nothing-hidden")
def no_mask(length: int) -> torch.Tensor:
    return _everything(length)


@mistake("past-hidden")
def upper(length: int) -> torch.Tensor:
    return _everything(length).triu()


@mistake("self-hidden")
def strictly_lower(length: int) -> torch.Tensor:
    return _everything(length).tril(-1)


@mistake("inverted")
def marks_the_future(length: int) -> torch.Tensor:
    return _everything(length).triu(1)


@mistake("one-ahead")
def one_too_far(length: int) -> torch.Tensor:
    return _everything(length).tril(1)


@alternative()
def lower(length: int) -> torch.Tensor:
    return _everything(length).tril()
