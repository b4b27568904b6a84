"""Whether two results are the same, for a learner's purposes."""

import math
from collections.abc import Callable
from typing import Any

from tutor.kit.exercises import Tolerance

USUAL = Tolerance()
# A count that is off by one is wrong however large it is.
WHOLE_NUMBER_SLACK = 1e-4


def is_number(value: Any) -> bool:
    return isinstance(value, int | float)


def same_shape(got: Any, expected: Any) -> bool:
    return _match(got, expected, lambda got, expected: True)


def same(got: Any, expected: Any, tolerance: Tolerance = USUAL) -> bool:
    return _match(got, expected, lambda a, b: _same_leaf(a, b, tolerance))


def alike(one: Any, other: Any, tolerance: Tolerance = USUAL) -> bool:
    """Like `same`, for two wrong results: they may agree on a NaN."""
    return _match(
        one, other, lambda a, b: _same_leaf(a, b, tolerance) or (has_nan(a) and has_nan(b))
    )


def has_nan(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(has_nan, value.values()))
    if isinstance(value, list | tuple | set):
        return any(map(has_nan, value))
    return isinstance(value, float) and math.isnan(value)


def _match(got: Any, expected: Any, leaves_match: Callable[[Any, Any], bool]) -> bool:
    if isinstance(expected, list | tuple):
        return (
            isinstance(got, list | tuple)
            and len(got) == len(expected)
            and all(_match(a, b, leaves_match) for a, b in zip(got, expected, strict=True))
        )
    if isinstance(expected, dict):
        return (
            isinstance(got, dict)
            and got.keys() == expected.keys()
            and all(_match(got[key], expected[key], leaves_match) for key in expected)
        )
    same_kind = is_number(got) if is_number(expected) else type(got) is type(expected)
    return same_kind and leaves_match(got, expected)


def _same_leaf(got: Any, expected: Any, tolerance: Tolerance) -> bool:
    if isinstance(expected, int):
        return bool(abs(got - expected) <= WHOLE_NUMBER_SLACK)
    if isinstance(expected, float):
        return math.isclose(got, expected, rel_tol=tolerance.relative, abs_tol=tolerance.absolute)
    return bool(got == expected)
