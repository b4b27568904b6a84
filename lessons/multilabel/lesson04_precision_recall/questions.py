from random import Random

from tutor.kit import Problem, calculation


@calculation(decimals=2)
def precision_by_hand(random: Random) -> Problem:
    hits, alarms, misses = random.randint(20, 60), random.randint(5, 40), random.randint(5, 40)
    return Problem(
        {"hits": hits, "alarms": alarms, "misses": misses},
        answer=hits / (hits + alarms),
        mistakes={"recall": hits / (hits + misses), "all-errors": hits / (hits + alarms + misses)},
    )


@calculation(exercise="prf", decimals=2)
def f1_by_hand(random: Random) -> Problem:
    hits = random.randint(8, 30)
    named, actual = hits + random.randint(1, 60), hits + random.randint(1, 60)
    return Problem(
        {"hits": hits, "named": named, "actual": actual, "p": hits / named, "r": hits / actual},
        answer=lambda code: code.prf(hits, named, actual)[2],
    )
