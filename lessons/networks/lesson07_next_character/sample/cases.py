from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    for temperature in (1, 2, 0.5):
        for draw in (0.1, 0.3, 0.7, 0.95):
            yield call("pick", [0.2, 0.8], temperature, draw)
    yield call("pick", [0.0, 1.0], 1, 0.0)
    for _ in range(40):
        cuts = [0, *sorted(random.sample(range(1, 20), random.randint(2, 4))), 20]
        probabilities = [(cuts[i + 1] - cuts[i]) / 20 for i in range(len(cuts) - 1)]
        # Draws that end in a 3 fall on no border, where rounding would decide.
        draw = (10 * random.randrange(100) + 3) / 1000
        yield call("pick", probabilities, random.choice([0.3, 0.7, 1, 1.5]), draw)


CHECKS = Checks(cases, keeps_arguments=True)
