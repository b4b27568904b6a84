"""Sends the terminal only the cells that changed. Textual resends whole widgets for each key."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest

from rich.cells import cell_len
from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style

from tutor.drawing.terminal import Colours

RESET = "\x1b[0m"
# Moving the cursor costs about as much as writing this many unchanged cells.
WORTH_SKIPPING = 12
NEARLY_GREY = 40  # the widest gap between red, green and blue

_ATTRIBUTES = {"bold": "1", "dim": "2", "italic": "3", "underline": "4", "reverse": "7"}
_SYSTEMS = {"16": ColorSystem.STANDARD, "256": ColorSystem.EIGHT_BIT}

Cell = tuple[str, str]  # the escape sequence of a style, and text in that style


class FrameWriter:
    def __init__(self, colours: Colours) -> None:
        self._colours = colours
        self._shown: list[list[Cell]] = []

    def forget(self) -> None:
        """The terminal's contents are unknown, as after a resize."""
        self._shown = []

    def update(self, frame: Iterable[Iterable[Segment]]) -> str:
        """What to write to turn the last frame into this one."""
        rows = [[(_escape(s.style, self._colours), s.text) for s in row] for row in frame]
        output, pen = [], ""
        for y, row in enumerate(rows):
            shown = self._shown[y] if y < len(self._shown) else []
            for x, cells in _changes(_cells(shown), _cells(row)) if row != shown else ():
                output.append(f"\x1b[{y + 1};{x + 1}H")
                for style, run in groupby(cells, key=lambda cell: cell[0]):
                    output += [style if style != pen else "", *(text for _style, text in run)]
                    pen = style
        self._shown = rows
        return "".join(output) + RESET if output else ""


@lru_cache(maxsize=4096)
def _escape(style: Style | None, colours: Colours) -> str:
    style = style or Style.null()
    codes = ["0", *(code for name, code in _ATTRIBUTES.items() if getattr(style, name))]
    for colour, foreground in ((style.color, True), (style.bgcolor, False)):
        if colour and not colour.is_default and colours != "none":
            codes += _reduced(colour, colours).get_ansi_codes(foreground)
    return f"\x1b[{';'.join(codes)}m"


def _reduced(colour: Color, colours: Colours) -> Color:
    if colours not in _SYSTEMS or not (rgb := colour.triplet):
        return colour
    if max(rgb) - min(rgb) <= NEARLY_GREY:  # the 256 have many greys but few dark tints
        colour = Color.from_rgb(*[sum(rgb) / 3] * 3)
    return colour.downgrade(_SYSTEMS[colours])


def _cells(row: Sequence[Cell]) -> list[Cell]:
    return [(style, character) for style, text in row for character in text]


def _changes(old: list[Cell], new: list[Cell]) -> list[tuple[int, list[Cell]]]:
    """The stretches to write, each with its column."""
    if not all(cell_len(text) == 1 for text in {text for _style, text in old + new}):
        return [(0, new)]  # with wide or combining characters, an index is not a column
    stretches: list[list[int]] = []
    for x, (before, after) in enumerate(zip_longest(old[: len(new)], new)):
        if before != after:
            if stretches and x - stretches[-1][1] < WORTH_SKIPPING:
                stretches[-1][1] = x + 1
            else:
                stretches.append([x, x + 1])
    return [(start, new[start:end]) for start, end in stretches]
