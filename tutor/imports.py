"""Spares the launch the parts of a library that the library loads and the tutor never calls."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from types import ModuleType


@contextmanager
def postponing(*modules: str) -> Iterator[None]:
    """Meanwhile `from MODULE import name` gives a stand-in, which imports it when called."""
    postponed = [module for module in modules if module not in sys.modules]
    for module in postponed:
        sys.modules[module] = ModuleType(module)
        vars(sys.modules[module])["__getattr__"] = partial(_stand_in, module)
    try:
        yield
    finally:
        for module in postponed:
            del sys.modules[module]


def _stand_in(module: str, name: str) -> type:
    """A class, so that it can also stand in an annotation or among the bases of another."""
    if name.startswith("__"):
        raise AttributeError(name)

    def call(cls: type, *arguments: object, **options: object) -> object:
        return getattr(import_module(module), name)(*arguments, **options)

    return type(name, (), {"__new__": call})
