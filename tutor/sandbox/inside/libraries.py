"""Loads heavy libraries in the parent, so that no attempt pays for them."""

import importlib
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from types import ModuleType


def preload(modules: Sequence[str]) -> None:
    """A failure ends the parent, as a crash would. Its last line of output names the module."""
    with os.fdopen(os.dup(1), "w", buffering=1) as app:
        os.dup2(2, 1)  # what libraries print goes nowhere
        for module in modules:
            for name in (module.partition(".")[0], module):
                print(name, file=app)
                importlib.import_module(name)
            if "numpy" in sys.modules:
                importlib.import_module("numpy.random")
            if module.partition(".")[0] == "torch":
                _warm_up_torch(sys.modules["torch"])
        print(file=app)


def _warm_up_torch(torch: ModuleType) -> None:
    """Trigger the imports that torch puts off until the first optimiser or backward pass.

    Backward itself must not run: on a machine with an accelerator it starts threads, after
    which torch refuses to differentiate in a forked child.
    """
    layer = torch.nn.Linear(2, 2)
    layer(torch.ones(1, 2))
    with suppress(Exception):  # the rest only saves time
        importlib.import_module("torch.fx.experimental.symbolic_shapes")
        for kind in (torch.optim.SGD, torch.optim.Adam):
            for parameter in layer.parameters():
                parameter.grad = torch.zeros_like(parameter)
            optimiser = kind(layer.parameters())
            optimiser.step()
            optimiser.zero_grad()
