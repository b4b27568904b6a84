from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="perceptron-update")
def update_by_hand(random: Random) -> Problem:
    weight, (right, guessed) = random.randint(-9, 9), random.sample(range(1, 6), 2)
    return Problem(
        {"weight": weight, "right": right, "guessed": guessed},
        answer=lambda code: code.update([weight], [right], [guessed])[0],
    )
