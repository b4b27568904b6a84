"""Calls, values and shapes, in words that fit a verdict."""

from collections.abc import Iterable
from typing import Any

from tutor.checking.comparison import is_number, same_shape
from tutor.i18n import _, ngettext
from tutor.kit.exercises import Case
from tutor.sandbox import Opaque
from tutor.text import inert, inert_line, shorten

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


def quoted(code: str) -> str:
    """The learner's code, marked as code within a sentence."""
    return "`" + shorten(inert_line(code).replace("`", "ˋ"), 48) + "`"


def shape_complaint(got: Any, expected: Any) -> str:
    path = []
    while (key := _misshapen_part(got, expected)) is not None:
        path.append(key)
        got, expected = got[key], expected[key]
    shapes = {"got": _shape(got), "shape": _shape(expected)}
    if isinstance(got, dict) and isinstance(expected, dict):
        if missing := [key for key in expected if key not in got]:
            return _("Your dictionary lacks the expected key {key}.", key=quoted(repr(missing[0])))
        extra = next(key for key in got if key not in expected)
        return _(
            "Your dictionary has the key {key}, which is not expected.", key=quoted(repr(extra))
        )
    match path:
        case []:
            return _("Your code gave {got}, where {shape} is expected.", **shapes)
        case [str(name)]:
            return _(
                "For “{name}”, your code gave {got}, where {shape} is expected.",
                name=name,
                **shapes,
            )
    place = quoted(_("result") + "".join(f"[{key!r}]" for key in path))
    return _(
        "In what your code gave, {place} is {got}, where {shape} is expected.",
        place=place,
        **shapes,
    )


def _misshapen_part(got: Any, expected: Any) -> Any:
    """The key or position at fault, when the outer containers agree."""
    keys: Iterable[Any] = ()
    if isinstance(got, dict) and isinstance(expected, dict) and got.keys() == expected.keys():
        keys = expected
    elif isinstance(got, list | tuple) and isinstance(expected, list | tuple):
        both_regular = _dimensions(got) and _dimensions(expected)
        keys = range(len(got)) if len(got) == len(expected) and not both_regular else ()
    return next((key for key in keys if not same_shape(got[key], expected[key])), None)


def _shape(value: Any) -> str:
    if value is None:
        return "None"
    if is_number(value):
        return _("a single number")
    if isinstance(value, str):
        return _("a string")
    if isinstance(value, dict):
        return ngettext("a dictionary of {n} entry", "a dictionary of {n} entries", len(value))
    if not isinstance(value, list | tuple):
        name = value.type_name if isinstance(value, Opaque) else type(value).__name__
        return _("an object of type {name}", name=inert(shorten(name, 40)))
    if not value:
        return _("an empty sequence")
    match _dimensions(value):
        case [length]:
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
