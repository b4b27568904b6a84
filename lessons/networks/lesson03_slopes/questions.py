from random import Random

from tutor.kit.numbers import Problem, calculation


@calculation(exercise="neuron-gradient")
def slope_by_hand(random: Random) -> Problem:
    w, b, x = random.randint(2, 5), random.randint(1, 4), random.randint(2, 5)
    z = w * x + b
    target = z + random.choice([-4, -3, -2, 2, 3, 4])
    return Problem(
        {"w": w, "b": b, "x": x, "target": target, "z": z, "grad": 2 * (z - target)},
        answer=lambda code: code.neuron_gradient(w, b, x, target)[0],
        mistakes={"stopped-at-z": 2 * (z - target)},
    )
