"""Tables, for figures and for prose, and ruled boards."""

import re
from collections.abc import Sequence
from itertools import chain, starmap

from tutor.drawing.lines import (
    Line,
    Need,
    Piece,
    Side,
    align,
    beside,
    clean,
    heading,
    plain,
    widest,
    width_of,
    wrap,
)
from tutor.drawing.look import Look, combine
from tutor.kit.drawables import Board, Span, Table, Tone

_NUMBER = re.compile(
    r"[-−+±≈~<>≤≥×]?\s?(\d[\d.,\s/±→–]*(e[-−+]?\d+)?|∞|inf|nan)\s?(%|\w{1,2})?", re.I
)
_ABSENT = ("", "-", "–", "—", "·", "?", "…")
_SIGNS: dict[Tone, str] = {"good": "✓", "bad": "✗", "warning": "!", "accent": "•", "second": "◦"}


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


def measure(table: Table, width: int, look: Look) -> Need:
    ruled = any(table.header)
    rows = len(heading(table.title, width, look)) + ruled + len(table.rows)
    return Need(rows, rows, rows + ruled)


def draw(table: Table, width: int, height: int, look: Look) -> list[Line]:
    count = max(map(len, [table.header, *table.rows]))
    header, *rows = (
        [*map(clean, row), *[""] * (count - len(row))] for row in [table.header, *table.rows]
    )
    gutters = _gutters(table, rows, look)
    indent = max(map(width_of, gutters), default=0)
    cells = [[[Piece(cell, look.palette["muted"])] for cell in header]]
    for index, row in enumerate(rows):
        tone = table.tones.get(index, "plain")
        style = look.strong(tone) if index == table.marked else look.palette[tone]
        cells.append([[Piece(cell, style)] for cell in row])
    set_rows = set_columns(cells, max(width - indent, 1), wrapped=False)
    head, *body = (
        align(gutter, indent) + list(chain(*row))
        for gutter, row in zip([[], *gutters], set_rows, strict=True)
    )
    lines = heading(table.title, width, look)
    if any(header):
        lines.append(head)
        if height > len(lines) + len(rows):
            lines.append(rule_under(head, width, look))
    return lines + body


def _gutters(table: Table, rows: list[list[str]], look: Look) -> list[Line]:
    """A pointer at the marked row, and a sign for each tone, since colour alone will not do."""
    gutters = []
    for index, row in enumerate(rows):
        tone = table.tones.get(index, "plain")
        sign = _SIGNS.get(tone, "")
        if index == table.marked:
            gutters.append([Piece("▸ ", look.strong("accent" if tone == "plain" else tone))])
        elif sign and not any(sign in cell for cell in row):
            gutters.append([Piece(sign + " ", look.palette[tone])])
        else:
            gutters.append([])
    return gutters


def measure_board(board: Board, width: int, look: Look) -> Need:
    title, rows = len(heading(board.title, width, look)), sum(_depths(board))
    return Need(title + rows, *[title + rows + len(board.cells) + 1] * 2)


def draw_board(board: Board, width: int, height: int, look: Look) -> list[Line]:
    lines = heading(board.title, width, look)
    count = max(map(len, board.cells), default=0)
    if not count:
        return lines
    size = widest(clean(t) for row in board.cells for span in row for t in (span.text, span.gloss))
    size = max(min(max(size + 2, 3), (width - 1) // count - 1), 1)
    spare = height - len(lines) - sum(_depths(board))
    framed = spare > len(board.cells)

    def rule(left: str, middle: str, right: str) -> Line:
        inner = middle.join(["─" * size] * count)
        return [Piece(left + inner + right if framed else inner, look.rule)]

    def ruled(cells: list[Piece]) -> Line:
        bar = Piece("│", look.rule)
        line = [part for cell in cells for part in (bar, *align([cell], size, "centre"))]
        return [*line, bar] if framed else line[1:]

    for index, (row, depth) in enumerate(zip(board.cells, _depths(board), strict=True)):
        if index and spare >= len(board.cells) - 1:
            lines.append(rule("├", "┼", "┤"))
        elif framed:
            lines.append(rule("╭", "┬", "╮"))
        spans = [*row, *[Span("")] * (count - len(row))]
        lines.append(ruled([Piece(clean(s.text), _square_style(s.tone, look)) for s in spans]))
        if depth > 1:
            lines.append(ruled([Piece(clean(s.gloss), look.palette["muted"]) for s in spans]))
    return [*lines, rule("╰", "┴", "╯")] if framed else lines


def _depths(board: Board) -> list[int]:
    return [1 + any(span.gloss for span in row) for row in board.cells]


def _square_style(tone: Tone, look: Look) -> str:
    if tone in ("accent", "second"):
        return look.strong(tone)
    return combine("reverse", look.strong(tone)) if tone == "good" else look.marked(tone)
