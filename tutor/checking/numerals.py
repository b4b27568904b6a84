"""Reads a number as people type it, in any of the tutor's languages."""

import re
from fractions import Fraction

from tutor.errors import InputError
from tutor.i18n import _, number

LONGEST = 40  # characters
_SAME_SIGNS = str.maketrans("−–’÷E", "--'/e")
_NUMERAL = re.compile(r"([-+]?) ?([0-9., ']*[0-9][.,]?)(?:e([-+]?[0-9]{1,2}))?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([., '])[0-9]{3}(?:\1[0-9]{3})*")
_DECIMAL = re.compile(r"([0-9., ']*)([.,])([0-9]*)")


def read_number(text: str, *, whole: bool = False) -> Fraction:
    """`whole` says that a whole number was asked for. Raises `InputError` rather than guess."""
    if len(text.strip()) > LONGEST:
        raise _unreadable()
    text = " ".join(text.translate(_SAME_SIGNS).split()).lstrip("=≈ ")
    above, slash, below = text.removesuffix("%").partition("/")
    value = _read_numeral(above.strip(), whole)
    if slash:
        if not (divisor := _read_numeral(below.strip(), whole)):
            raise InputError(_("That divides by zero."))
        value /= divisor
    return value / 100 if text.endswith("%") else value


def _read_numeral(text: str, whole: bool) -> Fraction:
    if not (found := _NUMERAL.fullmatch(text)):
        raise _unreadable()
    sign, digits, exponent = found.groups()
    return Fraction(f"{sign}{_in_python(digits, whole)}e{exponent or 0}")


def _in_python(digits: str, whole: bool) -> str:
    grouped, decimal = _GROUPED.fullmatch(digits), _DECIMAL.fullmatch(digits)
    units, mark, decimals = decimal.groups() if decimal else (digits, "", "")
    if grouped and (not decimal or not units.isdigit() or _is_thousands(digits, mark, whole)):
        return digits.replace(grouped[1], "")
    if (thousands := _GROUPED.fullmatch(units)) and thousands[1] != mark:
        units = units.replace(thousands[1], "")
    if units and not units.isdigit():
        raise _unreadable()
    return f"{units}.{decimals}"


def _is_thousands(digits: str, mark: str, whole: bool) -> bool:
    """“1,453” has two readings. One is taken only if the language and the question agree on it."""
    own_mark = number(0.5)[1]
    if whole != (mark == own_mark):
        return whole
    problem = _(
        "“{typed}” can be read in two ways. Write {integer} or {decimal}.",
        typed=digits,
        integer=digits.replace(mark, ""),
        decimal=digits.replace(mark, own_mark) + "0" * whole,
    )
    raise InputError(problem)


def _unreadable() -> InputError:
    return InputError(_("Type one number, such as 12, −0.5, 3/4 or 70 %."))
