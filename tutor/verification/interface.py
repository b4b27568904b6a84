"""Checks that the gettext catalogues translate exactly the strings that the source uses."""

import ast
from collections.abc import Iterator

import polib

from tutor.course.model import AuthorError
from tutor.i18n import CATALOGUES, LANGUAGES, _
from tutor.paths import LESSONS, PACKAGE
from tutor.verification.translations import fields


def source_strings() -> dict[str, str]:
    """Each string given to `_`, `N_` or `ngettext`, with its plural if it has one.

    Not Babel's extractor, which on Python 3.11 misses the calls inside an f-string.
    """
    strings = {}
    for path in sorted(set(PACKAGE.rglob("*.py")) - set(LESSONS.rglob("*.py"))):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(text))]):
                    strings[text] = ""
                case ast.Call(
                    ast.Name("ngettext"),
                    [ast.Constant(str(text)), ast.Constant(str(plural)), *_rest],
                ):
                    strings[text] = plural
    return strings


def update_catalogues() -> None:
    """Add the new strings, untranslated, and drop the unused."""
    strings = source_strings()
    for code in LANGUAGES.keys() - {"en"}:
        catalogue = polib.pofile(str(CATALOGUES / f"{code}.po"), wrapwidth=100)
        known = {(entry.msgid, entry.msgid_plural): entry for entry in catalogue}
        catalogue[:] = [
            known.get((text, plural))
            or polib.POEntry(
                msgid=text, msgid_plural=plural, msgstr_plural={0: "", 1: ""} if plural else {}
            )
            for text, plural in sorted(strings.items())
        ]
        catalogue.save()


def verify_interface() -> Iterator[AuthorError]:
    strings = source_strings()
    for code in LANGUAGES.keys() - {"en"}:
        path = CATALOGUES / f"{code}.po"
        entries = {entry.msgid: entry for entry in polib.pofile(str(path)) if entry.translated()}
        for text in strings.keys() - entries.keys():
            yield AuthorError(path, 1, _("“{text}” is not translated.", text=text))
        for text, entry in entries.items():
            translated = list(entry.msgstr_plural.values()) or [entry.msgstr]
            forms = zip(translated, (text, entry.msgid_plural), strict=False)
            if text not in strings:
                problem = _("“{text}” is no longer used.", text=text)
            elif entry.msgid_plural != strings[text] or any(
                fields(form) != fields(original) for form, original in forms
            ):
                problem = _("“{key}” does not have the original's fields.", key=text)
            else:
                continue
            yield AuthorError(path, entry.linenum or 1, problem)


if __name__ == "__main__":
    update_catalogues()
