import random
from statistics import fmean

from tutor.kit import alternative, mistake

Interval = tuple[float, float]


def _means(marks: list[float], draws: int, seed: int) -> list[float]:
    hat = random.Random(seed)
    return [fmean(hat.choices(marks, k=len(marks))) for _ in range(draws)]


def _middle(means: list[float], dropped: int) -> Interval:
    return means[dropped], means[-1 - dropped]


@mistake("not-put-back")
def the_same_marks(marks: list[float], draws: int, seed: int) -> Interval:
    return fmean(marks), fmean(marks)


@mistake("same-draw")
def reseeded(marks: list[float], draws: int, seed: int) -> Interval:
    return _middle(_means(marks, 1, seed), 0)


@mistake("extremes")
def nothing_dropped(marks: list[float], draws: int, seed: int) -> Interval:
    return _middle(sorted(_means(marks, draws, seed)), 0)


@mistake("unsorted")
def as_drawn(marks: list[float], draws: int, seed: int) -> Interval:
    return _middle(_means(marks, draws, seed), draws // 40)


@mistake("top-off-by-one")
def minus_dropped(marks: list[float], draws: int, seed: int) -> Interval:
    means = sorted(_means(marks, draws, seed))
    return means[draws // 40], means[-(draws // 40)]


@alternative()
def trimmed(marks: list[float], draws: int, seed: int) -> Interval:
    kept = sorted(_means(marks, draws, seed))[draws // 40 : draws - draws // 40]
    return min(kept), max(kept)
