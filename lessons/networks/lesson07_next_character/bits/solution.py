import math

from tutor.kit import blank


def bits_per_character(probabilities: list[float]) -> float:
    costs = [blank(-math.log2(p)) for p in probabilities]
    return blank(sum(costs) / len(costs))
