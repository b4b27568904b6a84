"""Loads heavy libraries in the parent, so that no attempt pays for them."""

import importlib
import sys
from collections.abc import Sequence
from contextlib import suppress


def preload(modules: Sequence[str]) -> None:
    for name in modules:
        # The attempt's own import will then show what is wrong with the library.
        with suppress(Exception):
            importlib.import_module(name)
    if "numpy" in sys.modules:
        importlib.import_module("numpy.random")
    if "torch" in sys.modules:
        with suppress(Exception):
            _exercise_torch()


def _exercise_torch() -> None:
    """Trigger the imports that torch puts off until the first optimiser or backward pass.

    Backward itself must not run: on a machine with an accelerator it starts threads, after
    which torch refuses to differentiate in a forked child.
    """
    torch = importlib.import_module("torch")
    importlib.import_module("torch.fx.experimental.symbolic_shapes")
    layer = torch.nn.Linear(2, 2)
    layer(torch.ones(1, 2))
    for optimiser in (torch.optim.SGD(layer.parameters()), torch.optim.Adam(layer.parameters())):
        for parameter in layer.parameters():
            parameter.grad = torch.zeros_like(parameter)
        optimiser.step()
        optimiser.zero_grad()
