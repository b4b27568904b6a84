"""A plot's frame: axes, ticks, legend and guides."""

import math
from collections.abc import Sequence

from rich.cells import cell_len

from tutor.drawing.canvas import Canvas, Cell
from tutor.drawing.lines import Line, Need, Piece, align, clean, flow, gap, widest, width_of, wrap
from tutor.drawing.look import Look
from tutor.drawing.scales import Scale, extent, fit_scale
from tutor.drawing.series import Trace, draw_traces, dress
from tutor.kit.drawables import Guide, Plot

_FOOT = 2  # the axis, which carries its label, and the numbers under it
_ROOMY = 14  # from this height the label has a row of its own


def measure(plot: Plot, width: int, look: Look) -> Need:
    frame = len(_head(plot, dress(plot.series), width, look)) + _FOOT
    return Need(frame + 3, frame + 7, frame + max(width // 4, 13))


def draw(plot: Plot, width: int, height: int, look: Look) -> list[Line]:
    traces = dress(plot.series)
    head = _head(plot, traces, width, look)
    roomy = height >= _ROOMY
    rows = max(height - len(head) - _FOOT - roomy, 3)
    ys = _scale(plot, 1, rows)
    margin = min(widest(ys.ticks.values()), width // 2)
    canvas = Canvas(max(width - margin - 2, 2), rows, look)
    xs = _scale(plot, 0, canvas.width)

    columns = _in_view(plot.x_guides, xs, canvas.width)
    levels = [(rows - 1 - at, label) for at, label in _in_view(plot.y_guides, ys, rows)]
    _draw_guides(canvas, columns, levels, look)
    draw_traces(canvas, traces, xs, ys, look)
    _label_guides(canvas, columns, levels, look)

    body = []
    for row, line in enumerate(canvas.lines()):
        tick = ys.ticks.get(rows - 1 - row, "")
        label = align([Piece(tick, look.palette["muted"])], margin, "right")
        body.append([*label, Piece(" ┤" if tick else " │", look.rule), *line])
    return head + body + _foot(clean(plot.x_label), xs, margin + 2, width, roomy, look)


def _scale(plot: Plot, axis: int, cells: int) -> Scale:
    span, guides = ((plot.x_span, plot.x_guides), (plot.y_span, plot.y_guides))[axis]
    values = [float(point[axis]) for series in plot.series for point in series.points]
    values = list(filter(math.isfinite, values))
    low, high = extent(values + [guide.value for guide in guides], span)
    whole = high - low > 1 and all(map(float.is_integer, values))
    return fit_scale((low, high), cells, across=axis == 0, whole=whole, bounded=span is not None)


def _head(plot: Plot, traces: list[Trace], width: int, look: Look) -> list[Line]:
    """The vertical axis's label and the legend, on one row if they fit."""
    label = [Piece("↑ ", look.palette["muted"]), Piece(clean(plot.y_label), look.strong())]
    label = label if plot.y_label else []
    keys = [trace.key(look) for trace in traces if trace.series.label]
    for between in (3, 2):
        legend = flow(keys, width, between)
        if len(legend) == 1 and (spare := width - width_of(label + legend[0])) >= between:
            return [[*label, gap(spare), *legend[0]]]
    return flow([label, *keys], width, 2)


def _foot(label: str, xs: Scale, left: int, width: int, roomy: bool, look: Look) -> list[Line]:
    canvas = Canvas(width, 2, look)
    canvas.put(left - 1, 0, "└", look.rule)
    for x in range(left, width):
        canvas.put(x, 0, "┬" if x - left in xs.ticks else "─", look.rule)
    for at, tick in xs.ticks.items():
        x = max(min(left + at - len(tick) // 2, width - len(tick)), 0)
        if not canvas.clutter(x - 1, 1, len(tick) + 1):
            canvas.write(x, 1, [Piece(tick, look.palette["muted"])])
    if not label:
        return canvas.lines()
    named = [Piece(" " + label, look.strong()), Piece(" →", look.palette["muted"])]
    if roomy:
        return canvas.lines() + [align(line, width, "right") for line in wrap(named, width)]
    canvas.write(width - width_of(named), 0, named)
    return canvas.lines()


def _in_view(guides: Sequence[Guide], scale: Scale, cells: int) -> list[tuple[int, str]]:
    placed = [
        (round(scale.place(guide.value)), clean(guide.label))
        for guide in guides
        if math.isfinite(guide.value)
    ]
    return [(at, label) for at, label in placed if 0 <= at < cells]


def _draw_guides(
    canvas: Canvas, columns: list[tuple[int, str]], levels: list[tuple[int, str]], look: Look
) -> None:
    for y, _label in levels:
        for x in range(canvas.width):
            canvas.put(x, y, "┄", look.palette["muted"])
    for x, _label in columns:
        for y in range(canvas.height):
            canvas.put(x, y, "┊", look.palette["muted"])


def _label_guides(
    canvas: Canvas, columns: list[tuple[int, str]], levels: list[tuple[int, str]], look: Look
) -> None:
    """Each label goes beside its guide, where it hides the least."""

    def settle(label: str, places: list[Cell]) -> None:
        size = cell_len(label)
        x, y = min(places, key=lambda place: canvas.clutter(place[0], place[1], size))
        canvas.write(x, y, [Piece(label, look.palette["muted"])])

    for x, label in columns:
        if label:
            size = cell_len(label)
            sides = (x + 2, x - size - 1, max(min(x - size // 2, canvas.width - size), 0))
            settle(label, [(side, y) for side in sides for y in range(canvas.height)])
    for y, label in levels:
        if label:
            starts = range(max(canvas.width - cell_len(label) - 2, 0), -1, -3)
            settle(f" {label} ", [(x, y) for x in starts])
