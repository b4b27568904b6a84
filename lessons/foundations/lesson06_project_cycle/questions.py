from random import Random

from tutor.kit import Problem, calculation


@calculation(decimals=3)
def error_to_report(random: Random) -> Problem:
    train = [random.randint(120, 140), random.randint(80, 110), random.randint(10, 30)]
    valid = [*random.sample(range(30, 42), 2), random.randint(44, 55)]
    test = [*random.sample(range(26, 36), 2), random.randint(37, 45)]
    kept = valid.index(min(valid))
    chosen = {"depth": (2, 5)[kept], "fewest": valid[kept], "wrong": test[kept]}
    return Problem(
        {"train": train, "valid": valid, "test": test, **chosen},
        answer=test[kept] / 200,
        mistakes={
            "on-validation": valid[kept] / 250,
            "on-training": min(train) / 1000,
            "chosen-on-test": min(test) / 200,
            "count": test[kept],
        },
    )
