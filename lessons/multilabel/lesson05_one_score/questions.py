from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="weighted-f1", decimals=2)
def average_by_hand(random: Random) -> Problem:
    f1s = [tenths / 10 for tenths in random.sample(range(2, 10), 3)]
    supports = sorted(random.sample(range(10, 130, 10), 3), reverse=True)
    return Problem(
        {"f": f1s, "n": supports, "total": sum(supports)},
        answer=lambda code: code.weighted_f1(f1s, supports),
    )
