from collections.abc import Callable

from tutor.kit import blank


def numerical_gradient(
    f: Callable[[list[float]], float], point: list[float], h: float
) -> list[float]:
    slopes = []
    for i in range(len(point)):
        above, below = list(point), list(point)  # two fresh copies
        above[i] = blank(point[i] + h)
        below[i] = blank(point[i] - h)
        slopes.append(blank((f(above) - f(below)) / (2 * h)))
    return slopes
