"""A figure's drawables as lines of text."""

from collections.abc import Sequence

from tutor.drawing import layout
from tutor.drawing.lines import Line, cut
from tutor.drawing.look import Look
from tutor.i18n import _
from tutor.kit.drawables import Column, Drawable


def render(drawables: Sequence[Drawable], width: int, height: int, look: Look) -> list[Line]:
    """Never wider than `width`, and taller than `height` only if it cannot fit."""
    lines = layout.draw(Column(drawables), max(width, 1), height, look)
    return [cut(line, width) for line in lines]


def shortfalls(drawables: Sequence[Drawable], width: int, height: int) -> list[str]:
    """What does not fit, a sentence each. A passage that ends in an ellipsis does fit."""
    lines = render(drawables, width, height, Look.of())
    lost = dict.fromkeys(piece.lost for line in lines for piece in line if piece.lost)
    found = [_("“{text}” is cut short.", text=text) for text in lost]
    if len(lines) > height:
        found.append(
            _("The picture needs {rows} rows and has {room}.", rows=len(lines), room=height)
        )
    return found
