"""Keeps text from learners and their files from acting on a terminal."""

import hashlib
import re

# Controls other than tab and newline, direction overrides, and surrogates, which cannot be encoded.
_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """Spell out every character that a terminal would obey: ESC becomes `\\x1b`."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def inert_line(text: str) -> str:
    """On one line too, so that it cannot forge a row or a paragraph."""
    return " ".join(inert(text).split())


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def digest(text: str) -> str:
    """A short name for this very text."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
