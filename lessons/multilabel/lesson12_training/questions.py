from random import Random

from tutor.kit import Problem, calculation


@calculation(decimals=1)
def weight_by_hand(random: Random) -> Problem:
    texts, yeses = random.choice((600, 800, 1000)), random.randrange(40, 200, 10)
    noes = texts - yeses
    return Problem(
        {"texts": texts, "yeses": yeses, "noes": noes},
        answer=noes / yeses,
        mistakes={"all-texts": texts / yeses, "upside-down": yeses / noes},
    )
