from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="td-update", decimals=2)
def update_by_hand(random: Random) -> Problem:
    value, following = (tenths / 10 for tenths in random.sample(range(-9, 10), 2))
    reward, rate = random.choice([-1, 1, 2]), random.choice([0.1, 0.2, 0.4, 0.5])
    target = reward + following
    given = {"value": value, "reward": reward, "following": following, "rate": rate}
    return Problem(
        {**given, "target": target, "surprise": target - value},
        answer=lambda code: code.td_update(value, reward, following, rate),
    )
