"""What the labs share between their training and their views."""

from collections.abc import Iterable

from tutor.kit import Series

CORPUS = "ud-french-gsd"
METHODS = ("cloning", "dagger")
# From these an axis reaches 100 in round steps.
AXIS_STARTS = (0, 50, 80, 90, 95)


def in_percent(curve: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    return [(x, 100 * share) for x, share in curve]


def percent_span(curves: Iterable[Series], *guides: float) -> tuple[float, float]:
    """An axis that holds the curves and the guides, and ends at 100."""
    lowest = min([*guides, *(y for curve in curves for _, y in curve.points)])
    return max(start for start in AXIS_STARTS if start <= lowest), 100


def in_points(share: float) -> float:
    """Percentage points as they are printed, so that a verdict agrees with the figures shown."""
    return round(100 * share, 1)


def lead_in_points(share: float, other: float) -> float:
    return round(in_points(share) - in_points(other), 1)
