import math

from tutor.kit import blank


def stable_sigmoid(z: float) -> float:
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    small = math.exp(blank(z))
    return blank(small / (1 + small))
