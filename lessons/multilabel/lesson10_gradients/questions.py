from random import Random

from tutor.kit import Problem, calculation


@calculation(decimals=2)
def step_by_hand(random: Random) -> Problem:
    value, rate = random.randint(5, 30) / 10, random.choice((0.1, 0.2, 0.5))
    slope = random.choice((-1, 1)) * random.randint(2, 9) / 10
    return Problem(
        {"value": value, "rate": rate, "slope": slope},
        answer=value - rate * slope,
        mistakes={"uphill": value + rate * slope, "no-rate": value - slope},
    )
