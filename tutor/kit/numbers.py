"""What a lesson's `questions.py` is written with: questions that are answered with a number."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any


@dataclass(frozen=True)
class Problem:
    """A question on one draw of values."""

    # The `{fields}` of its texts: those that it gives, and the steps of its worked solution.
    values: Mapping[str, object]
    # With an exercise, a function of its module: `lambda code: code.sigmoid(z)`. It is called with
    # the solution for the right answer, and with each mistake for a wrong one.
    answer: float | Callable[[Any], float]
    # Wrong answers that no exercise declares, by the id of their `### mistake`.
    mistakes: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Calculation:
    draw: Callable[[Random], Problem]
    exercise: str
    decimals: int


def calculation(
    *, exercise: str = "", decimals: int = 0
) -> Callable[[Callable[[Random], Problem]], Calculation]:
    """Declare a `number` step: a function that draws its values from the given generator.

    `decimals` is the precision asked for. With none, the answer is a whole number, and exact.
    """
    return lambda draw: Calculation(draw, exercise, decimals)
