"""Just enough French grammar to make articles and adjectives agree."""

import re
from typing import NamedTuple

_CONTRACTIONS = {"de le ": "du ", "de les ": "des ", "à le ": "au ", "à les ": "aux "}
_FEMININE_ENDINGS = {
    "e": "e",
    "el": "elle",
    "en": "enne",
    "er": "ère",
    "eux": "euse",
    "if": "ive",
    "gu": "guë",
    "": "e",
}


class Noun(NamedTuple):
    forms: dict[str, str]  # by the gap that it fills: "le", "de" or "à"
    agreement: int  # which of `inflect`'s forms goes with it
    root: str  # its first letters, which its relatives share


def after(preposition: str, phrase: str) -> str:
    """`after("de", "le chien")` is "du chien"."""
    joined = f"{preposition} {phrase}"
    for apart, contracted in _CONTRACTIONS.items():
        if joined.startswith(apart):
            return contracted + joined.removeprefix(apart)
    return joined


def decline(entry: str, feminine: bool) -> list[Noun]:
    """The singular of an entry such as "dose(s)", and its plural if it has one."""
    word, _, plural = entry.rstrip(")").partition("(")
    article = "l'" if word[0] in "aeéiouœh" else "la " if feminine else "le "
    phrases = [article + word, f"les {word}{plural}"][: 2 if plural else 1]
    return [
        Noun(
            forms={"le": phrase, "de": after("de", phrase), "à": after("à", phrase)},
            agreement=feminine + 2 * many,
            root=word[:5],
        )
        for many, phrase in enumerate(phrases)
    ]


def inflect(adjective: str) -> tuple[str, str, str, str]:
    """Masculine and feminine in the singular, then in the plural."""
    ending = next(ending for ending in _FEMININE_ENDINGS if adjective.endswith(ending))
    feminine = adjective.removesuffix(ending) + _FEMININE_ENDINGS[ending]
    plural = adjective if adjective[-1] in "sx" else re.sub("als$", "aux", adjective + "s")
    return adjective, feminine, plural, feminine + "s"


def compound(stem: str, ending: str) -> str:
    """Join the two, with one vowel where both bring the same."""
    return stem.removesuffix(ending[0]) + ending
