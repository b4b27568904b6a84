import math

from tutor.kit import alternative, mistake


@mistake("natural-log")
def in_nats(probabilities: list[float]) -> float:
    return -sum(map(math.log, probabilities)) / len(probabilities)


@mistake("negative")
def no_minus(probabilities: list[float]) -> float:
    return sum(map(math.log2, probabilities)) / len(probabilities)


@mistake("total")
def added_up(probabilities: list[float]) -> float:
    return -sum(map(math.log2, probabilities))


@mistake("mean-first")
def cost_of_the_mean(probabilities: list[float]) -> float:
    return -math.log2(sum(probabilities) / len(probabilities))


@alternative()
def from_nats(probabilities: list[float]) -> float:
    return sum(math.log(1 / p) for p in probabilities) / len(probabilities) / math.log(2)
