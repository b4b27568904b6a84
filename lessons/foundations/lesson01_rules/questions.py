from random import Random

from tutor.kit import Problem, calculation


@calculation(decimals=1)
def clue_total(random: Random) -> Problem:
    free, winner, link = (tenths / 10 for tenths in random.sample(range(6, 30), 3))
    known = -random.randint(11, 39) / 10
    shown = [free, link, known]
    return Problem(
        {"free": free, "winner": winner, "link": link, "known": known, "shown": shown},
        answer=sum(shown),
        mistakes={
            "every-clue": sum(shown) + winner,
            "lost-sign": free + link - known,
            "no-sender": free + link,
        },
    )
