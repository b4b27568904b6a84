"""Lines of styled text, measured in terminal cells: cutting, padding and wrapping them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from tutor.drawing.look import Look, combine
from tutor.text import inert


class Piece(NamedTuple):
    text: str
    style: str = ""
    lost: str = ""  # what had to be cut short here, for the checks that every screen fits
    action: str = ""  # what a click on it does, in the app


Line = list[Piece]
Painter = Callable[[int, int, Look], list[Line]]  # given a width and a height
Side = Literal["left", "right", "centre"]


class Need(NamedTuple):
    """The rows that a drawable can survive in, is comfortable in, and can make use of."""

    least: int
    liked: int
    most: int


_SPACING = re.compile("[\t\n\u2028\u2029]")
_WORDS = re.compile(r"\n| +|[^ \n]+")


def clean(text: str) -> str:
    """Inert, and on one line."""
    return _SPACING.sub(" ", inert(text))


def clean_lines(text: str) -> str:
    """Inert, with its line breaks."""
    return "\n".join(map(clean, inert(text).split("\n")))


def gap(width: int) -> Piece:
    return Piece(" " * width)


def width_of(line: Iterable[Piece]) -> int:
    return sum(cell_len(piece.text) for piece in line)


def widest(texts: Iterable[str]) -> int:
    return max(map(cell_len, texts), default=0)


def cut(line: Line, width: int, *, excerpt: bool = False) -> Line:
    """End the line with an ellipsis if it is too wide. Cutting an `excerpt` loses nothing."""
    if width_of(line) <= width:
        return line
    kept, room = [], max(width - 1, 0)
    for piece in line:
        if cell_len(piece.text) > room:
            kept.append(piece._replace(text=set_cell_size(piece.text, room)))
            break
        kept.append(piece)
        room -= cell_len(piece.text)
    lost = "" if excerpt else plain(line).strip()
    return [*kept, Piece("…" if width > 0 else "", kept[-1].style if kept else "", lost)]


def align(line: Line, width: int, side: Side = "left") -> Line:
    """Cut or pad to exactly this width."""
    line = cut(line, width)
    spare = width - width_of(line)
    before = {"left": 0, "right": spare, "centre": spare // 2}[side]
    return [gap(before), *line, gap(spare - before)]


def spread(left: Line, right: Line, width: int) -> Line:
    """One line with a text at each end. The left one gives way."""
    return [*align(left, max(width - width_of(right) - 1, 1)), gap(1), *right]


def hanging(mark: Line, lines: Iterable[Line]) -> list[Line]:
    """Lines indented under a mark that stands before the first."""
    return [([gap(width_of(mark))] if row else mark) + line for row, line in enumerate(lines)]


def paragraph(text: str, width: int, style: str = "", indent: int = 0) -> list[Line]:
    """Plain text, made inert and wrapped."""
    return hanging([gap(indent)], wrap([Piece(clean_lines(text), style)], width - indent))


def clickable(line: Line, action: str) -> Line:
    return [piece._replace(action=action) for piece in line]


def restyled(line: Line, style: str) -> Line:
    return [piece._replace(style=combine(piece.style, style)) for piece in line]


def plain(line: Line) -> str:
    return "".join(piece.text for piece in line)


def heading(title: str, width: int, look: Look) -> list[Line]:
    return list(wrap([Piece(clean(title), look.strong())], width))


def flow(items: Iterable[Line], width: int, between: int) -> list[Line]:
    """Set items one after another, never breaking one that fits on a line."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of(lines[-1]) + between + width_of(item) <= width:
            lines[-1] += [gap(between), *item]
        else:
            lines += wrap(item, width)
    return lines


def beside(blocks: Sequence[list[Line]], widths: Sequence[int], between: int) -> list[Line]:
    lines: list[Line] = [[] for _ in range(max(map(len, blocks), default=0))]
    for index, (block, width) in enumerate(zip(blocks, widths, strict=True)):
        for row, line in enumerate(lines):
            line += [gap(between if index else 0), *align(block[row] if block[row:] else [], width)]
    return lines


def wrap(pieces: Iterable[Piece], width: int) -> Iterator[Line]:
    """Break at spaces and newlines, and inside a word only if it is wider than a line."""
    width = max(width, 1)
    line: Line = []
    used = 0
    for spaces, word in _words(pieces):
        if word is None:
            yield line
            line, used = [], 0
            continue
        size = width_of(spaces) + width_of(word)
        if used + size <= width:
            line += spaces + word
            used += size
            continue
        if line:
            yield line
        *full, line = fold(word, width)
        yield from full
        used = width_of(line)
    if line:
        yield line


def _words(pieces: Iterable[Piece]) -> Iterator[tuple[Line, Line | None]]:
    """Each word, which may change style midway, with the spaces before it. None is a newline."""
    spaces: Line = []
    word: Line = []
    for piece in pieces:
        for found in _WORDS.finditer(piece.text):
            text = found[0]
            if text[0] in " \n" and word:
                yield spaces, word
                spaces, word = [], []
            if text == "\n":
                yield [], None
                spaces = []
            else:
                (spaces if text[0] == " " else word).append(piece._replace(text=text))
    if word:
        yield spaces, word


def fold(line: Line, width: int) -> list[Line]:
    """Break wherever the width runs out."""
    if width_of(line) <= width:
        return [line]
    lines: list[Line] = [[]]
    room = width
    for text, style, *_rest in line:
        head = set_cell_size(text, room) if cell_len(text) > room else text
        head = head if text.startswith(head) else head[:-1]  # half a wide character was padded
        lines[-1].append(Piece(head, style))
        room -= cell_len(head)
        for part in chop_cells(text[len(head) :], max(width, 2)):
            lines.append([Piece(part, style)])
            room = max(width - cell_len(part), 0)
    return lines
