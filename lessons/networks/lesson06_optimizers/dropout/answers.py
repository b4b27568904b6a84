from typing import Any

import torch

from tutor.kit import alternative, mistake

from .solution import dropout


@mistake("unscaled")
def only_silenced(x: Any, draws: Any, p: float, training: bool) -> Any:
    return x * (draws >= p) if training else x


@mistake("always-on")
def also_when_judged(x: Any, draws: Any, p: float, training: bool) -> Any:
    return dropout(x, draws, p, True)


@mistake("inverted")
def keeping_the_dropped(x: Any, draws: Any, p: float, training: bool) -> Any:
    return x * (draws < p) / (1 - p) if training else x


@mistake("dropped-at-p")
def strictly_above(x: Any, draws: Any, p: float, training: bool) -> Any:
    return x * (draws > p) / (1 - p) if training else x


@mistake("detached")
def copied_out(x: Any, draws: Any, p: float, training: bool) -> Any:
    return dropout(x, draws, p, training).detach()


@alternative()
def with_where(x: Any, draws: Any, p: float, training: bool) -> Any:
    return torch.where(draws < p, 0, x / (1 - p)) if training else x
