from tutor.kit import blank


def pick(probabilities: list[float], temperature: float, draw: float) -> int:
    weights = [blank(p ** (1 / temperature)) for p in probabilities]
    target = blank(draw * sum(weights))
    totals = [sum(weights[: i + 1]) for i in range(len(weights))]
    above = [i for i, total in enumerate(totals) if total > target]
    return above[0]
