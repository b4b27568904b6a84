"""How figures and labs put the learner's solutions to work."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol


class Code(Protocol):
    """Runs an exercise's code in the sandbox: the learner's once it has passed, else the reference.

    The screen says by itself whose code ran. Code that fails raises `InputError`.
    """

    def is_own(self, exercise: str) -> bool:
        """Whether the learner has solved this exercise."""

    def map(self, exercise: str, function: str, calls: Sequence[Sequence[Any]]) -> list[Any]:
        """Call `function` once for each row of arguments."""

    def stream(
        self, exercises: Sequence[str], probe: Path, function: str, *args: Any
    ) -> Iterator[Any]:
        """Relay what the generator `function(*modules, *args)` of the file `probe` yields.

        It gets one module for each exercise. Arguments and results may hold numpy arrays.
        """


def solution(module: str, exercise: str) -> ModuleType:
    """An exercise's `solution.py`, whatever its lesson. `module` is the caller's `__name__`."""
    package = module
    while package := package.rpartition(".")[0]:
        folder = Path(next(iter(import_module(package).__path__)))
        for file in folder.glob(f"lesson*/{exercise}/solution.py"):
            return import_module(f"{package}.{file.parts[-3]}.{exercise}.solution")
    raise ModuleNotFoundError(f"lesson*/{exercise}/solution.py")
