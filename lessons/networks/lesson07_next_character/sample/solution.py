from tutor.kit import blank


def pick(probabilities: list[float], temperature: float, draw: float) -> int:
    weights = [blank(p ** (1 / temperature)) for p in probabilities]
    target = blank(draw * sum(weights))
    index = 0
    while sum(weights[: index + 1]) <= target:
        index += 1
    return index
