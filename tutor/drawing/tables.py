"""A figure's tables and ruled boards."""

from itertools import chain

from tutor.drawing.columns import rule_under, set_columns
from tutor.drawing.lines import Line, Need, Piece, align, clean, heading, widest, width_of
from tutor.drawing.look import Look, combine
from tutor.kit.drawables import Board, Span, Table, Tone

_SIGNS: dict[Tone, str] = {"good": "✓", "bad": "✗", "warning": "!", "accent": "•", "second": "◦"}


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
