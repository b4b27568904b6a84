"""Sets cells in columns, for the tables of figures and of prose."""

import re
from collections.abc import Sequence
from itertools import starmap

from tutor.drawing.lines import Line, Piece, Side, align, beside, plain, widest, width_of, wrap
from tutor.drawing.look import Look

_NUMBER = re.compile(
    r"[-−+±≈~<>≤≥×]?\s?(\d[\d.,\s/±→–]*(e[-−+]?\d+)?|∞|inf|nan)\s?(%|\w{1,2})?", re.I
)
_ABSENT = ("", "-", "–", "—", "·", "?", "…")


def set_columns(rows: Sequence[Sequence[Line]], width: int, *, wrapped: bool) -> list[list[Line]]:
    """The lines of each row, the header first. A cell that is too wide is wrapped, or else cut."""
    columns = list(zip(*rows, strict=True))
    numeric = [all(is_numeric(plain(cell)) for cell in column[1:]) for column in columns]
    sizes = [max(map(width_of, column)) for column in columns]
    if wrapped:
        floors = [widest(" ".join(map(plain, column)).split(" ")) for column in columns]
    else:
        floors = [
            widest(map(plain, column[1:])) if all_numbers else 3
            for all_numbers, column in zip(numeric, columns, strict=True)
        ]
    air = wrapped and sum(sizes) > width  # wrapped cells would run into each other
    widths, between = _share(sizes, floors, width - (len(columns) - 1) * air)

    def set_cell(at: int, cell: Line) -> list[Line]:
        side: Side = "right" if at and numeric[at] else "left"
        lines = wrap(cell, widths[at]) if wrapped else [cell]
        return [align(line, widths[at], side) for line in lines]

    return [beside(list(starmap(set_cell, enumerate(row))), widths, between + air) for row in rows]


def rule_under(header: Line, width: int, look: Look) -> Line:
    return [Piece("─" * min(width_of(header), width), look.rule)]


def is_numeric(text: str) -> bool:
    return text.strip() in _ABSENT or bool(_NUMBER.fullmatch(text.strip()))


def _share(sizes: Sequence[int], floors: Sequence[int], width: int) -> tuple[list[int], int]:
    """Column widths and the gap between them: close up, then narrow what is above its floor."""
    gaps = max(len(sizes) - 1, 1)
    between = min(max((width - sum(sizes)) // gaps, 1), 3)
    widths = [min(size, width) for size in sizes]
    for floor in (floors, [1] * len(sizes)):
        while sum(widths) + between * (len(sizes) - 1) > width:
            loose = [index for index, size in enumerate(widths) if size > floor[index]]
            if not loose:
                break
            widths[max(loose, key=widths.__getitem__)] -= 1
    return widths, between
