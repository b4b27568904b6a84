"""Slips of the keyboard rather than of thought, each told at its line with the remedy."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches

from tutor.checking import errors
from tutor.checking.verdict import Verdict
from tutor.course import syntax
from tutor.i18n import _
from tutor.text import inert, shorten

_LOOKALIKES = {
    **dict.fromkeys("−–—‐‑", "-"),
    **dict.fromkeys("×·⋅∗", "*"),
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‘’", "'"),
    "÷": "/",
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
    "²": "**2",
    "³": "**3",
}
_PASTED = re.compile(f"[{''.join(_LOOKALIKES)}\u00a0\u2000-\u200d\u202f\u2060\ufeff]")
_CARET = re.compile(r"\^")
_DECIMAL_COMMA = re.compile(r"(?<![\w.])(?<!\d,)\d+,\d+(?![\w.]|,\d)")
MOST_REPAIRS = 4
MOST_LINES = 4


def trace(code: str, numbers: Iterable[int]) -> tuple[tuple[int, str], ...]:
    lines = code.split("\n")
    known = [number for number in dict.fromkeys(numbers) if 0 < number <= len(lines)]
    return tuple((n, shorten(inert(lines[n - 1].strip()), 160)) for n in known[-MOST_LINES:])


def unreadable(code: str) -> Verdict | None:
    """Why the code is not worth running, if it is not."""
    if len(code) > syntax.MAX_CHARACTERS:
        limit = syntax.MAX_CHARACTERS
        return Verdict(False, _("An answer holds at most {limit:,} characters.", limit=limit))
    if not code.strip():
        return Verdict(False, _("There is no code to check."), unfinished=True)
    if blanks := syntax.find_blanks(code):
        message = _("A blank is still open. Replace ___ with your own code.")
        return replace(_at(code, blanks[0][0] + 1, message), unfinished=True)
    try:
        syntax.parse(code)
    except SyntaxError as error:
        if pasted := syntax.search(_PASTED, code):
            return _at(code, syntax.line_of(pasted[0]), _retype(pasted[0][0]))
        message = _("Python cannot read this: {cause}.", cause=inert(shorten(error.msg, 200)))
        if meaning := errors.explain_syntax(error.msg):
            return _at(code, error.lineno or 1, f"{meaning}\n{message}")
        return replace(_at(code, error.lineno or 1, message), diagnosis=None)
    return None


def _retype(character: str) -> str:
    if character not in _LOOKALIKES:
        return _(
            "There is a non-breaking or invisible space (U+{code}) here, as pasted text often "
            "has. Replace it with an ordinary space.",
            code=f"{ord(character):04X}",
        )
    return _(
        "Python does not know the character {found}. Replace it with {replacement}",
        found=character,
        replacement=_LOOKALIKES[character],
    )


def repairs(code: str) -> Iterator[tuple[str, Verdict]]:
    """Mended copies of the code, each with what to say if it fares better than the original.

    `^` and `0,5` are valid Python, so only running the copy shows that they were slips.
    """
    carets = syntax.search(_CARET, code)
    commas = syntax.search(_DECIMAL_COMMA, code)
    groups = [carets, commas, carets + commas, *([comma] for comma in commas)]
    for group in [g for g in dict.fromkeys(map(tuple, groups)) if g][:MOST_REPAIRS]:
        first = group[0]
        if first[0] == "^":
            message = _("In Python, ^ is not a power. Replace it with **, as in x ** 2.")
        else:
            message = _(
                "Python writes decimals with a point, and reads {found} as two numbers. "
                "Replace it with {replacement}",
                found=shorten(first[0], 40),
                replacement=shorten(_mended(first[0]), 40),
            )
        yield _with_mended(code, group), _at(code, syntax.line_of(first), message)


def _mended(slip: str) -> str:
    return slip.replace("^", "**").replace(",", ".")


def _with_mended(code: str, slips: Sequence[re.Match[str]]) -> str:
    for slip in sorted(slips, key=lambda slip: -slip.start()):
        code = code[: slip.start()] + _mended(slip[0]) + code[slip.end() :]
    return code


def renamed(code: str, missing: str, reference: str) -> Verdict | None:
    """The definition that most likely was meant to have the missing name."""
    defined = syntax.definitions(syntax.parse(code))
    strangers = defined.keys() - syntax.definitions(syntax.parse(reference)).keys()
    by_spelling = {name.lower()[:80]: name for name in strangers}
    for spelling in get_close_matches(missing.lower(), by_spelling, n=1, cutoff=0):
        name = by_spelling[spelling]
        message = _(
            "The checks call {wanted}, and your code defines {found} instead. "
            "Replace that name with {wanted}.",
            wanted=missing,
            found=inert(shorten(name, 80)),
        )
        return _at(code, defined[name], message)
    return None


def _at(code: str, line: int, message: str) -> Verdict:
    lines = trace(code, [min(line, code.count("\n") + 1)])
    return Verdict(False, message, trace=lines, diagnosis="cause")
