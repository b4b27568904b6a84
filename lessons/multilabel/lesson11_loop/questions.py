from random import Random

from tutor.kit import Problem, calculation


@calculation()
def steps_by_hand(random: Random) -> Problem:
    size, full, epochs = random.choice((20, 50, 100)), random.randint(6, 19), random.randint(3, 9)
    rest = random.randint(2, size - 1)
    return Problem(
        {"texts": size * full + rest, "size": size, "epochs": epochs, "full": full, "rest": rest},
        answer=(full + 1) * epochs,
        mistakes={"last-dropped": full * epochs, "one-epoch": full + 1},
    )
