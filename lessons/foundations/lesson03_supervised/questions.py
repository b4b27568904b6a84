from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="mean-loss", decimals=2)
def loss_by_hand(random: Random) -> Problem:
    truths = sorted(random.sample(range(11, 30), 4))
    errors = [random.randint(-5, 5) for _ in truths]
    predictions = [truth + error for truth, error in zip(truths, errors, strict=True)]
    return Problem(
        {"p": predictions, "y": truths, "errors": errors, "sizes": [abs(e) for e in errors]},
        answer=lambda code: code.mean_loss(predictions, truths),
    )


@calculation(exercise="gradient-step", decimals=2)
def step_by_hand(random: Random) -> Problem:
    w, b, rate = random.randint(2, 4), random.randint(7, 11), random.choice([0.01, 0.02, 0.05])
    xs, errors = sorted(random.sample(range(2, 6), 2)), random.sample([-3, -2, -1, 1, 2, 3], 2)
    predictions = [w * x + b for x in xs]
    ys = [prediction - error for prediction, error in zip(predictions, errors, strict=True)]
    slope = 2 * sum(error * x for error, x in zip(errors, xs, strict=True)) / len(xs)
    given = {"w": w, "b": b, "rate": rate, "x": xs, "y": ys}
    return Problem(
        {**given, "p": predictions, "e": errors, "slope": slope},
        answer=lambda code: code.gradient_step(w, b, xs, ys, rate)[0],
        mistakes={"half-slope": w - rate * slope / 2},
    )
