from random import Random

from tutor.kit.numbers import Problem, calculation


@calculation(decimals=3)
def score_by_hand(random: Random) -> Problem:
    p, batch = random.randint(1, 19) / 20, random.choice([2, 4, 5, 10])
    return Problem(
        {"p": p, "batch": batch},
        answer=(p - 1) / batch,
        mistakes={"wrong-class": p / batch, "no-mean": p - 1, "backwards": (1 - p) / batch},
    )
