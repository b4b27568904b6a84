from random import Random

from tutor.kit.numbers import Problem, calculation


@calculation(decimals=3)
def smooth_by_hand(random: Random) -> Problem:
    symbols, total = random.randint(4, 9), random.randint(8, 20)
    count = random.randint(2, total - 2)
    return Problem(
        {"symbols": symbols, "total": total, "count": count},
        answer=(count + 1) / (total + symbols),
        mistakes={
            "unsmoothed": count / total,
            "old-total": (count + 1) / total,
            "extra-once": (count + 1) / (total + 1),
        },
    )


@calculation(decimals=2)
def bits_by_hand(random: Random) -> Problem:
    bits = [random.randint(1, 6) for _ in range(3)]
    return Problem(
        {"bits": bits, "odds": [2**each for each in bits]},
        answer=sum(bits) / 3,
        mistakes={"total": sum(bits), "no-log": sum(2**each for each in bits) / 3},
    )
