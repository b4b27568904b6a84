from random import Random

from tutor.kit.numbers import Problem, calculation


@calculation(decimals=2)
def area_by_hand(random: Random) -> Problem:
    mean, spread = random.choice([40, 50, 60]), random.choice([4, 5, 8, 20])
    area = mean + random.choice([-1, 1]) * random.randint(3, 19)
    return Problem(
        {"mean": mean, "spread": spread, "area": area},
        answer=(area - mean) / spread,
        mistakes={
            "uncentred": area / spread,
            "unscaled": area - mean,
            "backwards": (mean - area) / spread,
        },
    )
