"""How wrong results stand to the right ones, when that is the same on every case of a function."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from tutor.checking.comparison import USUAL, is_number, same
from tutor.checking.exercise import Exercise, Grade, Trial
from tutor.i18n import _
from tutor.kit.exercises import Tolerance
from tutor.sandbox import Returned

_NEARLY = Tolerance(relative=1e-3, absolute=1e-4)
_EXACTLY = Tolerance(relative=0, absolute=1e-12)
_LEAST_CASES = 3  # fewer could agree by chance


def describe(exercise: Exercise, trial: Trial, group: Sequence[int]) -> str:
    """`group` holds the places of the function's cases. Empty if there is no pattern."""
    outcomes = trial.execution.outcomes
    pairs = [
        (outcome.value, exercise.expected[at])
        for at in group
        if at < len(outcomes)
        and isinstance(outcome := outcomes[at], Returned)
        and trial.grades[at] in (Grade.WRONG_VALUE, Grade.RIGHT)
    ]
    numbers = [pair for got, right in pairs for pair in _numbers(got, right)]
    if len(pairs) < len(group) or len({right for _got, right in numbers}) < _LEAST_CASES:
        return ""

    def always(change: Callable[[float], float], tolerance: Tolerance = USUAL) -> bool:
        return all(same(got, _changed(right, change), tolerance) for got, right in pairs)

    if any(always(partial(round, ndigits=places), _EXACTLY) for places in range(7)):
        return _("Your results are right but for rounding. Return them with all their digits.")
    if always(float, _NEARLY) and 2 * sum(not same(*pair) for pair in numbers) > len(numbers):
        return _(
            "Your results are very close, but only to a few digits. "
            "Look for a rounded number or an approximation."
        )
    if always(lambda right: -right):
        return _("Your results have the right size, but always the wrong sign.")
    if always(lambda right: 1 - right):
        return _("Your results are always 1 minus the expected ones.")
    got, right = max(numbers, key=lambda pair: abs(pair[1]))
    if got and not same(got, right, _NEARLY) and always(lambda each: each * (got / right)):
        return _(
            "Your results are always {factor:.4g} times the expected ones: a factor is wrong.",
            factor=got / right,
        )
    return ""


def _numbers(got: Any, right: Any) -> Iterator[tuple[float, float]]:
    if isinstance(right, dict) and isinstance(got, dict):
        got, right = [got.get(key) for key in right], list(right.values())
    if isinstance(right, list | tuple) and isinstance(got, list | tuple):
        for pair in zip(got, right, strict=False):
            yield from _numbers(*pair)
    elif is_number(right) and is_number(got):
        yield got, right


def _changed(value: Any, change: Callable[[float], float]) -> Any:
    if isinstance(value, dict):
        return {key: _changed(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_changed(item, change) for item in value]
    return change(value) if is_number(value) else value
