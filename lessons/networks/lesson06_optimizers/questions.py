from random import Random

from tutor.kit.numbers import Problem, calculation


@calculation(decimals=2)
def momentum_by_hand(random: Random) -> Problem:
    weight, before = random.randint(2, 9), random.randint(2, 8)
    grad = random.choice([-4, -3, -2, 2, 3, 4])
    velocity = 0.9 * before + grad
    return Problem(
        {"weight": weight, "before": before, "grad": grad, "velocity": velocity},
        answer=weight - 0.1 * velocity,
        mistakes={
            "plain": weight - 0.1 * grad,
            "old-velocity": weight - 0.1 * before,
            "uphill": weight + 0.1 * velocity,
        },
    )
