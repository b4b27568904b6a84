"""What an exercise's folder is written with."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


def blank(answer: T) -> T:
    """In `solution.py`, mark an expression that the starter shows as `___`."""
    return answer


def mistake(name: str, *, of: str = "") -> Callable[[T], T]:
    """In `answers.py`, mark a wrong version of the solution's function or class `of`.

    `of` may be left out when the solution defines only one. The lesson explains the mistake
    under `### mistake NAME`.
    """
    return lambda definition: definition


def alternative(*, of: str = "") -> Callable[[T], T]:
    """In `answers.py`, mark another right version, which the checks must accept."""
    return lambda definition: definition


@dataclass(frozen=True)
class Case:
    """One call to the learner's function, or to the function of that name in `probe.py`."""

    function: str
    args: tuple[Any, ...]
    shown: str = ""


def call(function: str, *args: Any, shown: str = "") -> Case:
    """A case. Arguments are plain data; `shown` replaces the call as a failure prints it."""
    return Case(function, args, shown)


@dataclass(frozen=True)
class Graph:
    """Plot the learner's function against the expected one, for `variable` from low to high."""

    variable: str
    low: float
    high: float
    case: Callable[[float], Case]


@dataclass(frozen=True)
class Tolerance:
    """A float is right within `relative` of the expected one in proportion, or `absolute` outright.

    The default is wide enough for float32 arithmetic, and too narrow for four decimal places.
    """

    relative: float = 2e-5
    absolute: float = 2e-6


@dataclass(frozen=True)
class Checks:
    """The `CHECKS` of `cases.py`. Expected values come from running the solution."""

    cases: Callable[[Random], Iterable[Case]]
    # Slow imports that the sandbox loads while the learner reads: "numpy", "torch", "sklearn.tree".
    needs: tuple[str, ...] = ()
    graphs: tuple[Graph, ...] = ()
    # Where several answers are right: (case, got, expected) -> whether `got` is one of them.
    # It is asked only about results that have the expected shape and differ from `expected`.
    accepts: Callable[[Case, Any, Any], bool] | None = None
    # Mutants of the solution that are right too, named as `tutor verify` prints them.
    equivalent_mutants: tuple[str, ...] = ()
    tolerance: Tolerance = field(default_factory=Tolerance)
    # Fail a call that changes a list or dictionary that it was given.
    keeps_arguments: bool = False
    # A generator in `probe.py` that trains with the learner's module for a few seconds at most, and
    # yields (step, loss). After a failure, one key plots it beside the solution's.
    learning_curve: str = ""
