"""What the panel under the editor can show."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.cells import cell_len

from tutor.drawing import Look
from tutor.drawing.code import highlight
from tutor.drawing.lines import (
    Line,
    Painter,
    Piece,
    beside,
    clean_lines,
    fold,
    hanging,
    paragraph,
    plain,
    width_of,
    wrap,
)
from tutor.i18n import _
from tutor.ui.widgets.panel import prose_lines

if TYPE_CHECKING:
    from tutor.checking import Verdict
    from tutor.kit import Tone

SMALL_ROOM = 9  # the panel's rows at 80×24
SMALL_PLOT = 32  # columns
LARGE_PLOT = 14  # rows


def mark(passed: bool, look: Look) -> Line:
    return [Piece("✓ " if passed else "✗ ", look.strong("good" if passed else "bad"))]


def _labelled(rows: Sequence[tuple[str, str, Tone]], width: int, look: Look) -> list[Line]:
    rows = [row for row in rows if row[1]]
    margin = max((cell_len(label) for label, _text, _tone in rows), default=0) + 2
    return [
        line
        for label, text, tone in rows
        for line in hanging(
            [Piece(label.ljust(margin), look.palette["muted"])],
            paragraph(text.rstrip("\n"), width - margin, look.palette[tone]),
        )
    ]


def _sentences(text: str, width: int, look: Look, tone: Tone = "plain") -> list[Line]:
    """Plain text, in which only `code` is marked."""
    parts = re.split(r"`([^`\n]+)`", clean_lines(text))
    tones: tuple[Tone, Tone] = tone, "accent"
    return list(wrap([Piece(p, look.palette[tones[at % 2]]) for at, p in enumerate(parts)], width))


def _explanation(verdict: Verdict, width: int, look: Look) -> list[Line]:
    if verdict.mistake:
        lines = prose_lines(verdict.message, width - 2, look)
    else:
        ours, _newline, pythons = verdict.message.partition("\n")
        lines = _sentences(ours, width - 2, look, "good" if verdict.passed else "plain")
        lines += paragraph(pythons, width - 2, look.palette["muted"]) if pythons else []
    if verdict.location:
        lines += paragraph(verdict.location.finding, width - 2, look.palette["warning"])
    tones: dict[str, Tone] = {_("returned"): "bad", _("expected"): "good"}
    rows = [(label, text, tones.get(label, "plain")) for label, text in verdict.evidence().items()]
    lines += _labelled([*rows, (_("printed"), verdict.output, "plain")], width - 2, look)
    return hanging(mark(verdict.passed, look), lines)


def code_lines(title: Piece, code: str, width: int, look: Look) -> list[Line]:
    """Without its empty lines, for want of room."""
    lines = (line for line in highlight(code, look) if plain(line).strip())
    return [[title], *(part for line in lines for part in fold(line, width))]


def _code(title: str, code: str, width: int, look: Look) -> list[Line]:
    return code_lines(Piece(title, look.palette["muted"]), code, width, look)


def verdict_panel(verdict: Verdict, *, tall: bool) -> Painter:
    if verdict.location and not tall:  # the editor shows those lines, and rows are scarce
        verdict = replace(verdict, location=replace(verdict.location, lines=()))

    def paint(width: int, height: int, look: Look) -> list[Line]:
        if verdict.plot is None:
            return _explanation(verdict, width, look)
        from tutor.drawing.picture import render  # not needed to open an exercise

        narrow = _explanation(verdict, width - SMALL_PLOT - 2, look) if width > 70 else []
        if not tall and 0 < len(narrow) <= SMALL_ROOM:
            plot = render([verdict.plot], SMALL_PLOT, SMALL_ROOM, look)
            return beside([narrow, plot], [width - SMALL_PLOT, SMALL_PLOT], 0)
        lines = _explanation(verdict, width, look) + [[]] * tall
        return lines + render([verdict.plot], width, LARGE_PLOT if tall else SMALL_ROOM, look)

    return paint


def comparison_panel(verdict: Verdict, own: str, reference: str) -> Painter:
    """A pass, with the reference beside the learner's code, or under it if both are too wide."""

    def paint(width: int, height: int, look: Look) -> list[Line]:
        theirs = _code(_("The reference"), reference, width, look)
        mine = _code(_("Your version"), own, width, look)
        column = max(max(map(width_of, mine)) + 3, width // 2)
        if column + max(map(width_of, theirs)) <= width:
            theirs = beside([mine, theirs], [column, width - column], 0)
        return _explanation(verdict, width, look) + theirs

    return paint


def solution_panel(reference: str, change: str = "") -> Painter:
    """`change` mends the learner's own code, in lines marked - and +."""

    def paint(width: int, height: int, look: Look) -> list[Line]:
        lines = [[Piece(_("A change that makes your code pass"), look.palette["muted"])]]
        for line in change.splitlines():
            lines += fold([Piece(line, look.palette["good" if line[0] == "+" else "bad"])], width)
        return lines * bool(change) + _code(_("The solution"), reference, width, look)

    return paint


def recalled_panel(passed: bool, text: str) -> Painter:
    return lambda width, height, look: hanging(
        mark(passed, look), _sentences(text, width - 2, look)
    )


def hints_panel(hints: dict[int, str], of: int, pointer: str = "") -> Painter:
    """The newest hint comes first, so that it is never the one out of sight.

    `pointer` is about the learner's own code, and goes above them all.
    """

    def paint(width: int, height: int, look: Look) -> list[Line]:
        lines: list[Line] = []
        if pointer:
            label = _("Your code") + "  "
            text = _sentences(pointer, width - len(label), look)
            lines += hanging([Piece(label, look.palette["warning"])], text)
        for number, hint in reversed(hints.items()):
            tone: Tone = "warning" if number == max(hints) else "muted"
            title = _("Hint {number}/{of}", number=number, of=of) + "  "
            text = prose_lines(hint, width - len(title), look)
            lines += hanging([Piece(title, look.palette[tone])], text)
        return lines

    return paint
