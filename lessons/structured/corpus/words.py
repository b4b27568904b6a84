"""Cuts typed French into words the way UD French GSD does."""

import re
import unicodedata

_PRONOUN = r"-(?:t-)?(?:je|tu|ils?|elles?|on|nous|vous|ce|moi|toi|lui|les?|la|y|en)"
# Pronouns hang on the end of a verb, two at most: arc-en-ciel has none.
_HANGING = rf"{_PRONOUN}(?=(?:{_PRONOUN})?(?![-']?\w))"
_WORD = re.compile(
    rf"""
      c'est-à-dire | l'on\b | rendez-vous\b
    | (?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)'          # elided: l'aube is l' + aube
    | \d+(?:[.,]\d+)+
    | (?<=\w){_HANGING}                                  # inverted: dort-il is dort + -il
    | \w+(?:(?!{_HANGING})[-']\w+)*                      # whole: peut-être, aujourd'hui
    | \.\.\. | -- | \S
    """,
    re.IGNORECASE | re.VERBOSE,
)
# “des” stays whole: it is also the plural of “un”, and only its tag would tell which is meant.
_CONTRACTIONS = {
    "au": ("à", "le"),
    "aux": ("à", "les"),
    "du": ("de", "le"),
    "auquel": ("à", "lequel"),
    "auxquels": ("à", "lesquels"),
    "auxquelles": ("à", "lesquelles"),
    "duquel": ("de", "lequel"),
    "desquels": ("de", "lesquels"),
    "desquelles": ("de", "lesquelles"),
}
_APOSTROPHES = str.maketrans("’‘ʼ", "'''")


def split_words(text: str) -> list[str]:
    """The words and punctuation marks of a text, with contractions undone: du is de + le."""
    words = []
    for word in _WORD.findall(unicodedata.normalize("NFC", text).translate(_APOSTROPHES)):
        first, *rest = _CONTRACTIONS.get(word.lower(), (word,))
        words += [first.capitalize() if rest and word[0].isupper() else first, *rest]
    return words
