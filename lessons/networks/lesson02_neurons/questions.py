from random import Random

import numpy as np

from tutor.kit.numbers import Problem, calculation


@calculation(exercise="two-layers")
def network_by_hand(random: Random) -> Problem:
    x, w, b = random.randint(2, 5), random.randint(2, 4), random.randint(-3, -1)
    other_w, other_b = random.randint(-4, -2), random.randint(1, 3)
    first, second, bias = random.randint(2, 4), random.randint(2, 4), random.randint(1, 5)
    arrays = [[x]], [[w, other_w]], [b, other_b], [[first], [second]], [bias]
    return Problem(
        {
            "x": x,
            "w": [w, other_w],
            "b": [b, other_b],
            "votes": [first, second],
            "bias": bias,
            "z": [w * x + b, other_w * x + other_b],
        },
        answer=lambda code: code.network(*map(np.array, arrays)).item(),
    )
