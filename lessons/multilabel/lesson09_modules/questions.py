import math
from random import Random

from tutor.kit import Problem, calculation


@calculation(decimals=2)
def bias_by_hand(random: Random) -> Problem:
    texts, yeses = random.choice((200, 400, 500)), random.randrange(20, 90, 5)
    noes = texts - yeses
    return Problem(
        {"texts": texts, "yeses": yeses, "noes": noes},
        answer=math.log(yeses / noes),
        mistakes={
            "share": yeses / texts,
            "all-texts": math.log(yeses / texts),
            "upside-down": math.log(noes / yeses),
        },
    )
