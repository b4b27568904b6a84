from random import Random

from tutor.kit import Problem, calculation


@calculation()
def two_units(random: Random) -> Problem:
    x, out = random.sample(range(2, 6), 2), random.sample(range(2, 6), 2)
    a, b = (random.sample([-3, -2, -1, 1, 2, 3], 2) for _ in range(2))
    blends = [first * x[0] + second * x[1] for first, second in (a, b)]
    units = [max(blend, 0) for blend in blends]

    def blended(values: list[int]) -> int:
        return sum(weight * value for weight, value in zip(out, values, strict=True))

    return Problem(
        {"x": x, "a": a, "b": b, "out": out, "blends": blends, "units": units},
        answer=blended(units),
        mistakes={
            "no-bend": blended(blends),
            "absolute": blended([abs(blend) for blend in blends]),
            "unweighted": sum(units),
        },
    )


@calculation(exercise="baseline", decimals=2)
def baseline_by_hand(random: Random) -> Problem:
    stayed = random.randint(130, 175), random.randint(31, 45)
    train, held = [stayed[0], 200 - stayed[0]], [stayed[1], 50 - stayed[1]]
    labels = [["stayed"] * counts[0] + ["left"] * counts[1] for counts in (train, held)]
    return Problem(
        {"train": train, "held": held},
        answer=lambda code: code.baseline(*labels),
        mistakes={"coin": 0.5},
    )
