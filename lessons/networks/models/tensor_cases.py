"""Cases for exercises on tensors, shown as the Python that would repeat them."""

from random import Random
from typing import Any

from tutor.kit import Case, call


def random_numbers(random: Random, *shape: int) -> Any:
    if not shape:
        return random.randint(-4, 4) / 2
    return [random_numbers(random, *shape[1:]) for _ in range(shape[0])]


def on_tensors(function: str, *args: Any, probe: str = "", then: str = "") -> Case:
    """Lists stand for tensors. `probe` is the probe's function, if it has another name."""
    written = (f"torch.tensor({arg})" if isinstance(arg, list) else repr(arg) for arg in args)
    return call(probe or function, *args, shown=f"{function}({', '.join(written)}){then}")
