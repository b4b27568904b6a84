from random import Random

from tutor.kit import Problem, calculation


@calculation(decimals=1)
def score_by_hand(random: Random) -> Problem:
    first, second = (random.sample(range(6), 2) for _ in range(2))
    weights, bias = random.sample((-2, -1, 2, 3), 2), random.choice((-3, -2, -1))
    mean = [(one + other) / 2 for one, other in zip(first, second, strict=True)]
    product = sum(weight * x for weight, x in zip(weights, mean, strict=True))
    return Problem(
        {"u": first, "v": second, "w": weights, "bias": bias, "mean": mean},
        answer=product + bias,
        mistakes={"no-bias": product, "summed": 2 * product + bias},
    )


@calculation(exercise="parameters")
def count_by_hand(random: Random) -> Problem:
    n_tokens, dim = random.randrange(200, 2000, 100), random.choice((10, 20, 30, 50))
    n_labels = random.randint(5, 9)
    return Problem(
        {"ids": n_tokens, "dim": dim, "labels": n_labels},
        answer=lambda code: code.count_parameters(n_tokens, dim, n_labels),
    )
