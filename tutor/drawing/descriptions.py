"""Drawables in words and plain rows, for those who cannot see a picture."""

import math
from collections.abc import Iterator, Sequence

from tutor.drawing.bars import bar_text
from tutor.drawing.lines import clean
from tutor.drawing.scales import figure
from tutor.i18n import _, ngettext
from tutor.kit.controls import Control, Dial, Field
from tutor.kit.drawables import (
    Bars,
    Board,
    Column,
    Drawable,
    Edge,
    Emphasis,
    Guide,
    Lattice,
    Note,
    Passage,
    Plot,
    Point,
    Readout,
    Row,
    Series,
    Span,
    Table,
)

_MOST_POINTS = 7


def describe(drawables: Sequence[Drawable]) -> list[str]:
    """Lines of plain text, to be read aloud in order."""
    return [clean(line) for drawable in drawables for line in _describe(drawable) if line]


def _describe(drawable: Drawable) -> Iterator[str]:
    match drawable:
        case Note():
            yield from drawable.text.split("\n")
        case Readout():
            yield from (named(name, value) for name, value in drawable.values.items())
        case Row() | Column():
            yield from describe(drawable.items)
        case Plot():
            yield from _plot(drawable)
        case Lattice():
            yield from _lattice(drawable)
        case _:
            yield drawable.title
            yield from _titled(drawable)


def named(name: str, value: str) -> str:
    return _("{name}: {value}", name=name, value=value) if name else value


def _titled(drawable: Bars | Table | Passage | Board) -> Iterator[str]:
    match drawable:
        case Bars():
            yield ngettext("A chart of {n} bar:", "A chart of {n} bars:", len(drawable.bars))
            yield from ("- " + named(bar.label, bar_text(bar)) for bar in drawable.bars)
            if drawable.guide:
                yield _guide(drawable.guide, "")
        case Table():
            yield ngettext("A table of {n} row:", "A table of {n} rows:", len(drawable.rows))
            for index, row in enumerate(drawable.rows):
                names = [*drawable.header, *[""] * len(row)]
                cells = "; ".join(named(*pair) for pair in zip(names, row, strict=False) if pair[1])
                yield "- " + (_marked(cells) if index == drawable.marked else cells)
        case Passage():
            glossed = any(span.gloss for span in drawable.spans)
            yield (" " if glossed else "").join(map(_glossed, drawable.spans))
            marked = [s.text.strip() for s in drawable.spans if s.tone not in ("plain", "muted")]
            if marked:
                yield _("Marked: {words}", words=", ".join(marked))
        case Board():
            for place, spans in enumerate(drawable.cells, 1):
                cells = "; ".join(_glossed(span).strip() or _("empty") for span in spans)
                yield _("Row {row}: {cells}", row=place, cells=cells)


def _marked(text: str) -> str:
    return _("{text} (marked)", text=text)


def _glossed(span: Span) -> str:
    return f"{span.text.strip()} ({span.gloss})" if span.gloss else span.text


def _guide(guide: Guide, axis: str) -> str:
    place = f"{axis} = {figure(guide.value)}" if axis else figure(guide.value)
    return named(guide.label, _("a line at {place}.", place=place))


def _plot(plot: Plot) -> Iterator[str]:
    yield _("A plot of “{y}” against “{x}”:", x=plot.x_label, y=plot.y_label)
    yield from ("- " + named(s.label, _series(s)) for s in plot.series if len(s.points))
    yield from ("- " + _guide(guide, plot.x_label) for guide in plot.x_guides)
    yield from ("- " + _guide(guide, plot.y_label) for guide in plot.y_guides)


def _series(series: Series) -> str:
    points = [(x, y) for x, y in series.points if math.isfinite(x) and math.isfinite(y)]
    if not points:
        return _("no finite value.")
    if series.style != "points":
        stops = {(len(points) - 1) * stop // (_MOST_POINTS - 3) for stop in range(_MOST_POINTS - 2)}
        heights = [y for _x, y in points]
        stops |= {heights.index(min(heights)), heights.index(max(heights))}
        return _("a curve through {points}.", points=_points([points[at] for at in sorted(stops)]))
    if len(points) <= _MOST_POINTS:
        listed = _points(points)
        return ngettext(
            "{n} point at {points}.", "{n} points at {points}.", len(points), points=listed
        )
    xs, ys = zip(*points, strict=True)
    return _(
        "{count} points between {low} and {high}.",
        count=len(points),
        low=_points([(min(xs), min(ys))]),
        high=_points([(max(xs), max(ys))]),
    )


def _points(points: Sequence[Point]) -> str:
    # A semicolon, because a comma is the decimal mark in most languages.
    return ", ".join(f"({figure(x)}; {figure(y)})" for x, y in points)


def _lattice(lattice: Lattice) -> Iterator[str]:
    yield _("A lattice, column by column:")
    nodes = {(node.column, node.row): node for node in lattice.nodes}
    for column, title in enumerate(lattice.columns):
        cells = [
            _emphasised(named(name, node.text), node.emphasis)
            for row, name in enumerate(lattice.rows)
            if (node := nodes.get((column, row)))
        ]
        yield "- " + named(title, "; ".join(cells) or _("empty"))
        edges = [edge for edge in lattice.edges if edge.column == column]
        yield from ("  " + line for edge in edges for line in _edge(edge, lattice.rows))


def _edge(edge: Edge, rows: Sequence[str]) -> Iterator[str]:
    if not all(0 <= row < len(rows) for row in (edge.row, edge.from_row)):
        return
    row, earlier = rows[edge.row], rows[edge.from_row]
    if edge.back:
        yield _emphasised(
            _("{row} points back to {earlier}", row=row, earlier=earlier), edge.emphasis
        )
    elif edge.emphasis in ("current", "best"):
        yield _emphasised(_("{row} comes after {earlier}", row=row, earlier=earlier), edge.emphasis)


def _emphasised(text: str, emphasis: Emphasis) -> str:
    if emphasis == "best":
        return _("{text} (best)", text=text)
    return _marked(text) if emphasis == "current" else text


def describe_control(control: Control) -> str:
    if isinstance(control, Dial):
        value = control.shown
        if control.ticked is not None:
            ticked, clear = _("{value}, ticked", value=value), _("{value}, not ticked", value=value)
            value = ticked if control.ticked else clear
    else:
        value = control.text if isinstance(control, Field) else control.pressed
    return "- " + named(control.label, value or _("empty"))
