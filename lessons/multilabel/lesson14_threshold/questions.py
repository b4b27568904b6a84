from random import Random

from tutor.kit import Problem, calculation


@calculation(decimals=2)
def threshold_by_hand(random: Random) -> Problem:
    alarm, miss = random.randint(1, 3), random.randint(4, 12)
    return Problem(
        {"alarm": alarm, "miss": miss},
        answer=alarm / (alarm + miss),
        mistakes={"swapped": miss / (alarm + miss), "ratio": alarm / miss},
    )
