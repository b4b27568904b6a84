from random import Random
from statistics import fmean

from tutor.kit import Problem, calculation


@calculation(decimals=1)
def mean_by_hand(random: Random) -> Problem:
    values = [random.randint(1, 9) for _ in range(5)]
    count = random.randint(2, 4)
    real = values[:count]
    return Problem(
        {"v": values, "m": [int(at < count) for at in range(5)], "real": real, "count": count},
        answer=fmean(real),
        mistakes={
            "mask-ignored": fmean(values),
            "padding-counted": sum(real) / len(values),
            "padding-added": sum(values) / count,
        },
    )
