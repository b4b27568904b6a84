import math
from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="bce", decimals=2)
def loss_by_hand(random: Random) -> Problem:
    yes, no = random.randrange(30, 95, 5) / 100, random.randrange(10, 85, 5) / 100
    return Problem(
        {"yes": yes, "no": no, "rest": 1 - no, "costs": [-math.log(yes), -math.log(1 - no)]},
        answer=lambda code: code.bce([yes, no], [1, 0]),
    )
