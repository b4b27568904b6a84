from random import Random

from tutor.kit import Problem, calculation


@calculation(decimals=2)
def turn_by_hand(random: Random) -> Problem:
    alarm, miss = random.randint(2, 9), random.randint(11, 30)
    return Problem(
        {"alarm": alarm, "miss": miss},
        answer=alarm / (alarm + miss),
        mistakes={"likeliest": 0.5, "swapped": miss / (alarm + miss), "ratio": alarm / miss},
    )


@calculation(decimals=2)
def least_loss_by_hand(random: Random) -> Problem:
    ill, alarm, miss = random.randint(2, 20) / 100, random.randint(2, 9), 10 * random.randint(3, 12)
    expected = [ill * miss, (1 - ill) * alarm]
    return Problem(
        {"ill": ill, "healthy": 1 - ill, "alarm": alarm, "miss": miss, "expected": expected},
        answer=min(expected),
        mistakes={
            "largest": max(expected),
            "no-chances": alarm,
            "wrong-chance": ill * alarm,
            "both": sum(expected),
        },
    )
