import math

from tutor.kit import alternative, mistake


@mistake("still-overflows")
def textbook(z: float) -> float:
    return 1 / (1 + math.exp(-z))


@mistake("mirrored")
def top_unchanged(z: float) -> float:
    return 1 / (1 + math.exp(-abs(z)))


@mistake("no-denominator")
def top_only(z: float) -> float:
    return 1 / (1 + math.exp(-z)) if z >= 0 else math.exp(z)


@mistake("cut-to-zero")
def zero_below_zero(z: float) -> float:
    return 1 / (1 + math.exp(-z)) if z >= 0 else 0.0


@mistake("no-brackets")
def divided_first(z: float) -> float:
    return 1 / (1 + math.exp(-z)) if z >= 0 else math.exp(z) / 1 + math.exp(z)


@mistake("no-brackets")
def divided_by_itself(z: float) -> float:
    return 1 / (1 + math.exp(-z)) if z >= 0 else math.exp(z) / math.exp(z) + 1


@alternative()
def through_tanh(z: float) -> float:
    return (1 + math.tanh(z / 2)) / 2


@alternative()
def by_symmetry(z: float) -> float:
    high = 1 / (1 + math.exp(-abs(z)))
    return high if z > 0 else 1 - high
