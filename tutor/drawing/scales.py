"""From values to cells, with round ticks that fall exactly on a cell."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tutor.drawing.lines import widest
from tutor.i18n import number
from tutor.kit.drawables import Range

# Far enough from the largest float that differences and margins stay finite.
_LIMIT = 1e300


def tame(value: float) -> float:
    return float(_LIMIT if value > _LIMIT else -_LIMIT if value < -_LIMIT else value)


def figure(value: float, spec: str = ".3g") -> str:
    """A number as a figure writes it, with a true minus sign."""
    if value != value:
        return "NaN"
    if abs(value) == math.inf:
        return "∞" if value > 0 else "−∞"
    if spec == ".3g" and 999.5 <= abs(value) < 1e9:
        spec = ",.0f"
    text = number(value + 0, spec).replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")
    return text.replace("-", "−")


def extent(values: Iterable[float], span: Range | None = None) -> Range:
    """The span if it is usable, else the range of the finite values; never of zero length."""
    if span and all(map(math.isfinite, span)):
        values = span
    finite = list(filter(math.isfinite, values)) or [0.0, 1.0]
    low, high = tame(min(finite)), tame(max(finite))
    size = max(abs(low), abs(high))
    if size < 1 / _LIMIT:
        return 0.0, 1.0
    if high - low <= size * 1e-9:
        return low - size / 2, high + size / 2
    return low, high


@dataclass(frozen=True)
class Scale:
    origin: float  # the value at the centre of the first cell
    unit: float  # per cell
    ticks: dict[int, str]

    def place(self, value: float) -> float:
        return min(max((value - self.origin) / self.unit, -1e9), 1e9)


def fit_scale(
    span: Range, cells: int, *, across: bool, whole: bool, bounded: bool = False
) -> Scale:
    """The scale that best fills the cells.

    `whole` keeps ticks to whole numbers, and `bounded` to the span, as a percentage needs.
    """
    low, high = span
    last = max(cells - 1, 1)
    liked = max(9.0, last / 7) if across else max(2.0, last / 6)
    best, best_score = None, -math.inf
    for step in _round_steps((high - low) / last, high - low, whole):
        multiples = range(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1)
        for pitch in range(int(step * last / (high - low) + 1e-6), 0, -1):
            first = math.floor(low / step * pitch + 1e-6)
            if math.ceil(high / step * pitch - 1e-6) - first <= last:
                break
        else:
            continue
        if not bounded:
            multiples = range(-(-first // pitch), (first + last) // pitch + 1)
        if len(multiples) < 2:
            continue
        filled = (high - low) / step * pitch / last
        score = filled - 0.13 * abs(math.log(pitch / liked)) - 0.12 * (pitch == 1)
        if score > best_score:
            labels = _labels([multiple * step for multiple in multiples], step)
            if not across or widest(labels) + 2 <= pitch:
                ticks = dict(zip((m * pitch - first for m in multiples), labels, strict=True))
                best, best_score = Scale(first * step / pitch, step / pitch, ticks), score
    unit = (high - low) / last
    ends = _labels([low, high], 10.0 ** math.floor(math.log10(unit)))
    return best or Scale(low, unit, {0: ends[0], last: ends[1]})


def _round_steps(smallest: float, largest: float, whole: bool) -> Iterator[float]:
    for power in range(math.floor(math.log10(largest)), math.floor(math.log10(smallest)) - 1, -1):
        for digit in (5, 2.5, 2, 1):
            step = digit * 10.0**power
            if smallest * 0.999 <= step <= largest * 1.001 and not (whole and step % 1):
                yield step


def _labels(values: list[float], step: float) -> list[str]:
    digits, exponent = f"{step:.1e}".split("e")
    last_place = int(exponent) - (digits == "2.5")
    size = max(map(abs, values))
    if size < 1e7 and last_place > -6:
        return [figure(value, f",.{max(-last_place, 0)}f") for value in values]
    precision = max(math.floor(math.log10(size)) - last_place, 0)
    return [figure(value, f".{precision}e") if value else "0" for value in values]
