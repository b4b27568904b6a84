import math
from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="stable-bce", decimals=2)
def cost_by_hand(random: Random) -> Problem:
    target, x = random.randint(0, 1), random.randint(5, 28) / 10
    score = -x if target else x
    return Problem(
        {"score": score, "target": target, "x": x, "corner": math.log1p(math.exp(-x))},
        answer=lambda code: code.stable_bce([score], [target]),
    )
