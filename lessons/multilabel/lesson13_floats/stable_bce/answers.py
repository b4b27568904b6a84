import math
from statistics import fmean

from tutor.kit import alternative, mistake

from .solution import softplus


@mistake("through-probabilities", of="stable_bce")
def textbook(scores: list[float], targets: list[int]) -> float:
    probabilities = [1 / (1 + math.exp(-z)) for z in scores]
    return fmean(-math.log(p if y else 1 - p) for p, y in zip(probabilities, targets))


@mistake("still-overflows", of="softplus")
def in_one_piece(x: float) -> float:
    return math.log(1 + math.exp(x))


@mistake("swapped-targets", of="stable_bce")
def swapped(scores: list[float], targets: list[int]) -> float:
    return fmean(softplus(z if y else -z) for z, y in zip(scores, targets))


@mistake("ramp-only", of="softplus")
def sharp_corner(x: float) -> float:
    return max(x, 0)


@mistake("absolute-ramp", of="softplus")
def both_sides(x: float) -> float:
    return abs(x) + math.log(1 + math.exp(-abs(x)))


@mistake("sum-not-mean", of="stable_bce")
def summed(scores: list[float], targets: list[int]) -> float:
    return sum(softplus(-z if y else z) for z, y in zip(scores, targets))


@mistake("one-sided", of="softplus")
def sign_kept(x: float) -> float:
    return max(x, 0) + math.log(1 + math.exp(-x))


@alternative(of="stable_bce")
def in_one_formula(scores: list[float], targets: list[int]) -> float:
    pairs = zip(scores, targets)
    return fmean(max(z, 0) - z * y + math.log1p(math.exp(-abs(z))) for z, y in pairs)


@alternative(of="softplus")
def straight_when_large(x: float) -> float:
    return x if x > 30 else math.log1p(math.exp(x))
