from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="kmeans-step", decimals=2)
def centre_by_hand(random: Random) -> Problem:
    # Far enough apart that the nearer centre is plain to see.
    a = [random.randint(4, 6), random.randint(12, 15)]
    b = [random.randint(13, 16), random.randint(4, 6)]
    homes = random.sample([a, a, a, b, b], 5)
    points = [[x + random.randint(-3, 3), y + random.randint(-3, 3)] for x, y in homes]
    xs, ys = zip(*points, strict=True)
    near = [place for place, home in enumerate(homes, 1) if home is a]
    own = [xs[place - 1] for place in near]
    return Problem(
        {"a": a, "b": b, "x": xs, "y": ys, "near": near, "own": own},
        answer=lambda code: code.kmeans_step(points, [a, b])[0][0],
        mistakes={"all-points": sum(xs) / 5, "with-centre": (sum(own) + a[0]) / 4},
    )
