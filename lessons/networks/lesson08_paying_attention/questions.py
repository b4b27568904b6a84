from math import exp, sqrt
from random import Random

from tutor.kit.numbers import Problem, calculation


@calculation(decimals=2)
def attend_by_hand(random: Random) -> Problem:
    scores, values = random.sample(range(4), 2), random.sample(range(1, 10), 2)
    weights = [exp(score) / sum(map(exp, scores)) for score in scores]

    def mix(shares: list[float]) -> float:
        return shares[0] * values[0] + shares[1] * values[1]

    return Problem(
        {"scores": scores, "values": values, "weights": weights},
        answer=mix(weights),
        mistakes={"plain-mean": mix([0.5, 0.5]), "no-softmax": mix([*map(float, scores)])},
    )


@calculation(decimals=1)
def score_by_hand(random: Random) -> Problem:
    query, key = ([random.randint(-2, 3) for _ in range(4)] for _ in range(2))
    products = [q * k for q, k in zip(query, key, strict=True)]
    return Problem(
        {"query": query, "key": key, "products": products, "dot": sum(products)},
        answer=sum(products) / sqrt(4),
        mistakes={"no-scale": sum(products), "no-root": sum(products) / 4},
    )
