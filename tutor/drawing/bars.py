"""Horizontal bars about a zero line."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from tutor.drawing.columns import is_numeric
from tutor.drawing.lines import Line, Need, Piece, Side, align, beside, clean, gap, heading, widest
from tutor.drawing.look import Look, combine
from tutor.drawing.scales import extent, figure, tame
from tutor.kit.drawables import Bar, Bars, Guide, Tone

_SHORTEST = 8  # cells of track, before labels are cut
_LONGEST = 64
_BETWEEN = 3
# Of the tones in one chart, the first in this order is solid and the others are shaded.
_RANKS: tuple[Tone, ...] = ("accent", "good", "plain", "second", "warning", "bad", "muted")


@dataclass(frozen=True)
class _Track:
    below: int  # cells left of the zero line
    above: int
    unit: float

    def cells(self, value: float) -> float:
        """A signed length, held within the track."""
        if value != value:
            return 0.0
        return min(max(tame(value) / self.unit, -self.below), self.above)


def measure(bars: Bars, width: int, look: Look) -> Need:
    frame, count = len(heading(bars.title, width, look)) + bool(bars.guide), len(bars.bars)
    least = math.ceil(count / 2) if _can_halve(bars, width) else count
    return Need(frame + least, frame + count, frame + max(2 * count - 1, 0))


def draw(bars: Bars, width: int, height: int, look: Look) -> list[Line]:
    title = heading(bars.title, width, look)
    count, rows = len(bars.bars), height - len(title) - bool(bars.guide)
    if rows >= count or not _can_halve(bars, width):
        return title + _chart(bars, bars.bars, width, rows >= 2 * count - 1, look)
    half, narrow = math.ceil(count / 2), (width - _BETWEEN) // 2
    halves = [
        _chart(bars, part, narrow, False, look) for part in (bars.bars[:half], bars.bars[half:])
    ]
    return title + beside(halves, [narrow, narrow], _BETWEEN)


def bar_text(bar: Bar) -> str:
    return clean(bar.text) or figure(bar.value)


def _margins(bars: Bars) -> tuple[int, int]:
    return widest(clean(bar.label) for bar in bars.bars), widest(map(bar_text, bars.bars))


def _can_halve(bars: Bars, width: int) -> bool:
    return len(bars.bars) >= 6 and 2 * (sum(_margins(bars)) + _SHORTEST + 3) + _BETWEEN <= width


def _chart(bars: Bars, shown: Sequence[Bar], width: int, airy: bool, look: Look) -> list[Line]:
    labels, texts = _margins(bars)
    labels = min(labels, max(width - texts - 3 - _SHORTEST, width // 4))
    track = _track(bars, min(max(width - labels - texts - 3, 2), _LONGEST))
    guide = _guide_cell(bars.guide, track)
    fills = _fills(bars.bars)
    side: Side = "right" if all(is_numeric(bar_text(bar)) for bar in bars.bars) else "left"
    lines: list[Line] = []
    for bar in shown:
        if airy and lines:
            lines.append([gap(labels + 1), *_strip(Bar("", 0), " ", track, guide, look)])
        ink = look.palette["muted" if bar.tone == "muted" else "plain"]
        lines.append(
            [
                *align([Piece(clean(bar.label), ink)], labels, "right"),
                gap(1),
                *_strip(bar, fills[bar.tone], track, guide, look),
                gap(1),
                *align([Piece(bar_text(bar), ink)], texts, side),
            ]
        )
    if bars.guide:
        at = None if guide is None else labels + 1 + guide
        lines.append(_guide_label(clean(bars.guide.label), at, width, look))
    return lines


def _track(bars: Bars, cells: int) -> _Track:
    values = [0.0, *(bar.value for bar in bars.bars), bars.guide.value if bars.guide else 0.0]
    low, high = extent(values, bars.span)
    low, high = min(low, 0.0), max(high, 0.0)
    below = round(cells * (-low / (high - low)))
    below = min(max(below, low < 0), cells - (high > 0))
    above = cells - below
    return _Track(below, above, max(-low / max(below, 1), high / max(above, 1)))


def _guide_cell(guide: Guide | None, track: _Track) -> int | None:
    """The first cell that a bar enters by passing the guide."""
    if guide is None or not math.isfinite(guide.value):
        return None
    length = track.cells(guide.value)
    if abs(tame(guide.value) / track.unit - length) > 0.5:
        return None
    reach = min(int(abs(length) + 1e-9) + 1, track.above if length > 0 else track.below)
    return track.below + (reach if length > 0 else -reach if length else 0)


def _fills(bars: Sequence[Bar]) -> dict[Tone, str]:
    """Tones differ by shading too, unless the side of the zero line already tells them apart."""
    tones = sorted({bar.tone for bar in bars}, key=_RANKS.index)
    sides = {(bar.tone, bar.value < 0) for bar in bars}
    if len(sides) == len({negative for _tone, negative in sides}) and "muted" not in tones:
        return dict.fromkeys(tones, "█")
    shades = iter("█▒▓▒▓▒")
    return {tone: "░" if tone == "muted" else next(shades) for tone in tones}


def _strip(bar: Bar, fill: str, track: _Track, guide: int | None, look: Look) -> Line:
    length = track.cells(bar.value)
    body = _body(length, fill, look)
    beyond = abs(tame(bar.value) / track.unit) > abs(length) + 0.5
    if beyond and body:
        body = body[:-1] + ("▸" if length > 0 else "◂")
    cells = [Piece(" ")] * (track.below + 1 + track.above)
    cells[track.below] = Piece("│", look.rule)
    for step, symbol in enumerate(body, 1):
        cells[track.below + (step if length > 0 else -step)] = Piece(symbol, look.palette[bar.tone])
    if guide is not None and (guide == track.below or cells[guide].text == " "):
        cells[guide] = Piece("┊", look.palette["plain"])
    elif guide is not None and cells[guide].text == "█":
        cells[guide] = Piece("┊", combine("reverse", look.palette[bar.tone]))
    return cells


def _body(length: float, fill: str, look: Look) -> str:
    """From the zero line outwards. Only rightwards does Unicode have every eighth of a cell."""
    if fill != "█":
        return fill * round(abs(length))
    if look.glyphs == "basic":
        tips = " ▌" if length > 0 else " ▐"
    else:
        tips = " ▏▎▍▌▋▊▉" if length > 0 else " ▕▕▐▐▐██"
    whole, part = divmod(round(abs(length) * len(tips)), len(tips))
    return fill * whole + tips[part].strip()


def _guide_label(label: str, at: int | None, width: int, look: Look) -> Line:
    if at is None:
        return []
    text = Piece(label, look.palette["muted"])
    if at + 2 + cell_len(label) > width and at > cell_len(label):
        return [gap(at - cell_len(label) - 1), text, Piece(" ╯", look.palette["muted"])]
    return [gap(at), Piece("╰ ", look.palette["muted"]), text]
