from bisect import bisect_right
from itertools import accumulate

from tutor.kit import alternative, mistake

from .solution import pick


@mistake("no-temperature")
def always_one(probabilities: list[float], temperature: float, draw: float) -> int:
    return pick(probabilities, 1, draw)


@mistake("upside-down")
def to_the_temperature(probabilities: list[float], temperature: float, draw: float) -> int:
    return pick(probabilities, 1 / temperature, draw)


@mistake("ruler-of-one")
def against_the_draw(probabilities: list[float], temperature: float, draw: float) -> int:
    totals = accumulate(p ** (1 / temperature) for p in probabilities)
    above = [i for i, total in enumerate(totals) if total > draw]
    return above[0]


@mistake("likeliest")
def greedy(probabilities: list[float], temperature: float, draw: float) -> int:
    return probabilities.index(max(probabilities))


@alternative()
def by_bisection(probabilities: list[float], temperature: float, draw: float) -> int:
    totals = list(accumulate(p ** (1 / temperature) for p in probabilities))
    return bisect_right([total / totals[-1] for total in totals], draw)
