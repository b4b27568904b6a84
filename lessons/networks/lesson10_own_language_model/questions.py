from random import Random

from tutor.kit.numbers import Problem, calculation


@calculation(decimals=2)
def interpolate_by_hand(random: Random) -> Problem:
    total, extra = random.randint(3, 30), random.choice([2, 5, 10])
    count, shorter = random.randint(1, total - 1), random.randint(1, 9) / 10
    return Problem(
        {"total": total, "count": count, "extra": extra, "shorter": shorter},
        answer=(count + extra * shorter) / (total + extra),
        mistakes={
            "long-only": count / total,
            "all-extra": (count + extra) / (total + extra),
            "half-and-half": (count / total + shorter) / 2,
        },
    )
