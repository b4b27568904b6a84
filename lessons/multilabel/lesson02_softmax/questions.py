import math
from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="sigmoid", decimals=2)
def sigmoid_by_hand(random: Random) -> Problem:
    z = random.choice((-1, 1)) * random.randint(3, 25) / 10
    return Problem(
        {"z": z, "opposite": -z, "term": math.exp(-z)},
        answer=lambda code: code.sigmoid(z),
        mistakes={"no-one": math.exp(z)},
    )
