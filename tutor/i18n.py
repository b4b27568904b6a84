"""The current language: interface strings through gettext, and its way of writing numbers."""

import gettext
import io
import os
import string
from functools import cache
from numbers import Real
from typing import Any

from tutor.paths import PACKAGE

LANGUAGES = {"en": "English", "fr": "Français", "it": "Italiano"}
CATALOGUES = PACKAGE / "locale"
NO_BREAK_SPACE = "\u00a0"

_NUMBER_STYLES: dict[str, dict[str, str]] = {
    "en": {},
    "fr": {".": ",", ",": NO_BREAK_SPACE},
    "it": {".": ",", ",": "."},
}
_language = "en"


def language() -> str:
    return _language


def use_language(code: str) -> None:
    global _language
    _language = code


def locale_language() -> str:
    """The language that the environment asks for, in gettext's order, or English."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return next((code[:2] for code in value.split(":") if code[:2] in LANGUAGES), "en")
    return "en"


@cache
def _translations(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    import polib

    compiled = polib.pofile(str(CATALOGUES / f"{code}.po")).to_binary()
    return gettext.GNUTranslations(io.BytesIO(compiled))


def number(value: float, spec: str = "g") -> str:
    """Format a number in the language's style: `number(0.5)` is "0,5" in French."""
    style = {**_NUMBER_STYLES[_language], "%": NO_BREAK_SPACE + "%"}
    return format(value, spec).translate(str.maketrans(style))


class _LocalFormatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Real):
            return number(value, format_spec)  # type: ignore[arg-type]
        return format(value, format_spec)


def fill(template: str, /, **values: object) -> str:
    """`str.format`, with numbers in the language's style."""
    return _LocalFormatter().format(template, **values) if values else template


def _(message: str, /, **values: object) -> str:
    """Translate an interface string and fill its `{fields}`."""
    return fill(_translations(_language).gettext(message), **values)


def N_(message: str) -> str:  # noqa: N802
    """Mark a string that is given to `_` later, when it is shown."""
    return message


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Like `_`, for a message that depends on the count `{n}`."""
    return fill(_translations(_language).ngettext(singular, plural, n), n=n, **values)
