from random import Random

from tutor.kit import Problem, calculation


@calculation(decimals=3)
def snowball_by_hand(random: Random) -> Problem:
    first, after = random.choice([0.1, 0.2, 0.3]), random.randint(8, 18) / 20
    on_track, both = (1 - first) * first, first * after
    return Problem(
        {"first": first, "right": 1 - first, "after": after},
        answer=on_track + both,
        mistakes={
            "expert-states": first,
            "both-wrong": both,
            "on-track": on_track,
            "overlap": first + both,
        },
    )
