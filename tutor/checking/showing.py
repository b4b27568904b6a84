"""Calls, values and shapes, in words that fit a verdict."""

from typing import Any

from tutor.checking.comparison import is_number, same_shape
from tutor.i18n import _, ngettext
from tutor.kit.exercises import Case
from tutor.sandbox import Opaque
from tutor.text import inert, shorten

LONGEST = 300
DIGITS = (4, 7, 17)


def show_call(case: Case) -> str:
    arguments = ", ".join(_written(argument, None) for argument in case.args)
    return inert(case.shown or f"{case.function}({arguments})")


def show_value(value: Any) -> str:
    return inert(_written(value, None))


def show_pair(got: Any, expected: Any) -> tuple[str, str]:
    """Both values, with as few digits as tell them apart."""
    if isinstance(got, dict) and isinstance(expected, dict) and got.keys() == expected.keys():
        differing = [key for key in expected if got[key] != expected[key]]
        if len(_written(expected, DIGITS[0])) > LONGEST // 4 and differing:
            got, expected = ({differing[0]: value[differing[0]]} for value in (got, expected))
    pairs = [(_written(got, digits), _written(expected, digits)) for digits in DIGITS]
    texts = next((pair for pair in pairs if pair[0] != pair[1]), pairs[0])
    return shorten(inert(texts[0]), LONGEST), shorten(inert(texts[1]), LONGEST)


def _written(value: Any, digits: int | None) -> str:
    if isinstance(value, Opaque):
        return value.text
    if isinstance(value, float) and digits:
        whole = len(f"{abs(value):.0f}") if abs(value) >= 1 else 0
        return repr(float(f"{value:.{min(digits + whole, 17)}g}") + 0.0)
    if isinstance(value, dict):
        pairs = list(value.items())[:LONGEST]
        return "{" + ", ".join(f"{key!r}: {_written(item, digits)}" for key, item in pairs) + "}"
    if isinstance(value, list | tuple):
        items = ", ".join(_written(item, digits) for item in value[:LONGEST])
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    return repr(value)


def shape_complaint(got: Any, expected: Any) -> str:
    if _shape(got) != _shape(expected):
        return _(
            "Your code gave {got}, where {shape} is expected.",
            got=_shape(got),
            shape=_shape(expected),
        )
    keys = expected if isinstance(expected, dict) else range(len(expected))
    key = next((k for k in keys if k in _keys(got) and not same_shape(got[k], expected[k])), None)
    if key is None:
        return _("The keys of your dictionary are not the expected ones.")
    return f"[{key!r}] " + shape_complaint(got[key], expected[key])


def _keys(value: Any) -> Any:
    return value if isinstance(value, dict) else range(len(value))


def _shape(value: Any) -> str:
    if value is None:
        return "None"
    if is_number(value):
        return _("one number")
    if isinstance(value, str):
        return _("a string")
    if isinstance(value, dict):
        return ngettext("a dictionary of {n} entry", "a dictionary of {n} entries", len(value))
    if not isinstance(value, list | tuple):
        name = value.type_name if isinstance(value, Opaque) else type(value).__name__
        return _("an object of type {name}", name=inert(shorten(name, 40)))
    match _dimensions(value):
        case [length] if length:
            return ngettext("a sequence of {n} number", "a sequence of {n} numbers", length)
        case list(sizes) if len(sizes) > 1:
            return _("a grid of numbers of shape {sizes}", sizes=str(tuple(sizes)))
    return ngettext("a sequence of {n} item", "a sequence of {n} items", len(value))


def _dimensions(value: Any) -> list[int] | None:
    """The sizes of a regular array of numbers."""
    if not isinstance(value, list | tuple):
        return [] if is_number(value) else None
    first, *others = [_dimensions(item) for item in value] or [[]]
    return None if first is None or any(o != first for o in others) else [len(value), *first]
