from random import Random

from tutor.kit.numbers import Problem, calculation


@calculation()
def shares_by_hand(random: Random) -> Problem:
    a, b = random.sample(range(2, 8), 2)
    total = a + b
    return Problem(
        {"a": a, "b": b, "c": total},
        answer=total + a,
        mistakes={"direct-only": total, "through-c-only": a, "multiplied": total * a},
    )
