import math

from tutor.kit import blank


def softplus(x: float) -> float:
    return blank(max(x, 0)) + math.log(1 + math.exp(blank(-abs(x))))


def stable_bce(scores: list[float], targets: list[int]) -> float:
    total = 0.0
    for z, target in zip(scores, targets):
        total += softplus(blank(-z) if target == 1 else blank(z))
    return total / len(targets)
