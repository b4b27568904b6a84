"""Puts text in a Markdown document so that it reads as written."""

import re

from tutor.text import inert, inert_line

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]")
_CODE_OR_MARKUP = re.compile(r"(`+).*?\1|\\.|([\[<&~$])", re.DOTALL)


def literal(text: str) -> str:
    """Any text, for the middle of a line."""
    return _MARKUP.sub(r"\\\g<0>", inert_line(text))


def prose(markdown: str) -> str:
    """A lesson's Markdown, which has no links or HTML: there, <pad> is a word."""
    return _CODE_OR_MARKUP.sub(lambda found: f"\\{found[2]}" if found[2] else found[0], markdown)


def python(code: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}python\n{inert(code).rstrip()}\n{fence}"


def bullet(markdown: str) -> str:
    return "- " + re.sub(r"\n(?=.)", "\n  ", markdown)
