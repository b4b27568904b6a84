from random import Random
from statistics import fmean, pstdev, pvariance, stdev

from tutor.kit.numbers import Problem, calculation


@calculation(decimals=2)
def norm_by_hand(random: Random) -> Problem:
    x = [random.randint(0, 9) for _ in range(4)]
    while sum(x) % 4 or len(set(x)) == 1:
        x = [random.randint(0, 9) for _ in range(4)]
    mean = round(fmean(x))
    return Problem(
        {
            "x": x,
            "mean": mean,
            "squares": [(each - mean) ** 2 for each in x],
            "variance": pvariance(x),
        },
        answer=(x[0] - mean) / pstdev(x),
        mistakes={
            "not-divided": x[0] - mean,
            "no-root": (x[0] - mean) / pvariance(x),
            "sample-variance": (x[0] - mean) / stdev(x),
        },
    )
