"""A grid of cells to draw on, with lines finer than a cell."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.cells import cell_len

from tutor.drawing.lines import Line, Piece, cut
from tutor.drawing.look import Look
from tutor.kit.drawables import Point

Cell = tuple[int, int]

_EMPTY = Piece(" ")
_GUIDE_STROKES = "┄"
_BRAILLE_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_HALF_BITS = ((1,), (2,))


class Canvas:
    """Positions are in cells from the top left; a whole number is a cell's centre."""

    def __init__(self, width: int, height: int, look: Look) -> None:
        self.width, self.height = width, height
        self._fine = look.glyphs == "full"
        self._bits = _BRAILLE_BITS if self._fine else _HALF_BITS
        self._cells: dict[Cell, Piece] = {}
        self._dots: dict[Cell, int] = {}
        self._written: set[Cell] = set()

    def put(self, x: int, y: int, symbol: str, style: str) -> None:
        """Set one cell."""
        self._cells[x, y] = Piece(symbol, style)
        self._dots.pop((x, y), None)

    def write(self, x: int, y: int, line: Line) -> None:
        x = max(x, 0)
        for piece in cut(line, self.width - x):
            size = cell_len(piece.text)
            cells = [(column, y) for column in range(x, x + size)]
            if not cells or self._written.intersection(cells):
                self._lose(x, y, piece)
            else:
                self._written.update(cells)
                self._cells |= dict.fromkeys(cells, Piece("")) | {cells[0]: piece}
            x += size

    def _lose(self, x: int, y: int, piece: Piece) -> None:
        if lost := piece.lost or piece.text.strip():
            cell = (min(x, self.width - 1), y)
            self._cells[cell] = self._cells.get(cell, _EMPTY)._replace(lost=lost)

    def clutter(self, x: int, y: int, size: int) -> int:
        """How much a label of this size would hide here."""
        cells = {(column, y) for column in range(x, x + size)}
        if x < 0 or x + size > self.width or cells & self._written:
            return 10 * self.width
        drawn = [self._cells[cell].text for cell in cells if cell in self._cells]
        return sum(symbol not in _GUIDE_STROKES for symbol in drawn)

    def trace(self, path: Iterable[Point]) -> Iterator[Cell]:
        """The dots along straight lines through these points."""
        across, down = len(self._bits[0]), len(self._bits)
        dots = ((int((x + 0.5) * across // 1), int((y + 0.5) * down // 1)) for x, y in path)
        last = None
        for x, y in dots:
            if last is None:
                yield x, y
            else:
                dx, dy = x - last[0], y - last[1]
                steps = max(abs(dx), abs(dy))
                for step in range(1, steps + 1):
                    yield last[0] + round(dx * step / steps), last[1] + round(dy * step / steps)
            last = x, y

    def cell_of(self, dot: Cell) -> Cell:
        return dot[0] // len(self._bits[0]), dot[1] // len(self._bits)

    def stroke(self, dots: Iterable[Cell], style: str, *, light: bool = False) -> None:
        """Ink the dots. A cell has one colour, so those of another style there give way."""
        across, down = len(self._bits[0]), len(self._bits)
        masks: dict[Cell, int] = {}
        for x, y in set(dots):
            cell = (x // across, y // down)
            masks[cell] = masks.get(cell, 0) | self._bits[y % down][x % across]
        for cell, mask in masks.items():
            if cell in self._dots and self._cells[cell].style == style:
                mask |= self._dots[cell]
            self._dots[cell] = mask
            coarse = "·" if light else " ▀▄█"[mask & 3]
            self._cells[cell] = Piece(chr(0x2800 + mask) if self._fine else coarse, style)

    def lines(self) -> list[Line]:
        return [self._line(y) for y in range(self.height)]

    def _line(self, y: int) -> Line:
        cells = [self._cells.get((x, y), _EMPTY) for x in range(self.width)]
        return [
            Piece("".join([cell.text for cell in run]), style, lost)
            for (style, lost), run in groupby(cells, key=lambda cell: cell[1:3])
        ]
