from typing import Any

from tutor.kit import alternative, mistake


def _moved(point: Any, i: int, by: float) -> Any:
    return [x + by * (j == i) for j, x in enumerate(point)]


def _rises(f: Any, point: Any, h: float) -> Any:
    return [f(_moved(point, i, h)) - f(_moved(point, i, -h)) for i in range(len(point))]


@mistake("doubled")
def over_h(f: Any, point: Any, h: float) -> Any:
    return [rise / h for rise in _rises(f, point, h)]


@mistake("no-brackets")
def times_h(f: Any, point: Any, h: float) -> Any:
    return [rise / 2 * h for rise in _rises(f, point, h)]


@mistake("backwards")
def below_first(f: Any, point: Any, h: float) -> Any:
    return [-rise / (2 * h) for rise in _rises(f, point, h)]


@mistake("one-sided")
def forwards_only(f: Any, point: Any, h: float) -> Any:
    return [(f(_moved(point, i, h)) - f(point)) / h for i in range(len(point))]


@alternative()
def in_one_line(f: Any, point: Any, h: float) -> Any:
    return [rise / 2 / h for rise in _rises(f, point, h)]
