"""Seeds the libraries, and calls the program."""

import random
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from typing import Any


def seed(modules: list[str]) -> None:
    """Before the program is loaded, so that any seed of its own wins."""
    import numpy

    # Its libraries come first, since importing one can draw random numbers.
    for module in modules:
        with suppress(ImportError):
            import_module(module)
    if any(module.partition(".")[0] == "torch" for module in modules):
        import_module("torch").manual_seed(0)
    numpy.random.seed(0)
    random.seed(0)


def each_epoch(result: Any) -> Iterator[Any]:
    """What a function yields, or else the one thing that it returns."""
    return result if isinstance(result, Iterator) else iter([result])


def as_lists(value: Any) -> Any:
    """Lists in place of tensors, arrays and tuples."""
    if isinstance(value, list | tuple):
        return [as_lists(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value
