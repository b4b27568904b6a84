"""Gradient descent on one parameter."""

from collections.abc import Callable

from tutor.kit import (
    Drawable,
    Plot,
    Readout,
    Scene,
    Series,
    figure,
    number,
    solution,
)

sigmoid: Callable[[float], float] = solution(__name__, "sigmoid").sigmoid
bce: Callable[..., float] = solution(__name__, "bce").bce


ONE_IN_FOUR = [1, 0, 0, 0]
FIRST_BIAS = 4.0


def loss_at(bias: float) -> float:
    return bce([sigmoid(bias)] * len(ONE_IN_FOUR), ONE_IN_FOUR)


def slope_at(bias: float) -> float:
    return sigmoid(bias) - sum(ONE_IN_FOUR) / len(ONE_IN_FOUR)


@figure()
def descent(scene: Scene) -> list[Drawable]:
    steps = scene.stepper("steps", 20, first=0)
    rate = scene.scale("rate", (0.1, 0.5, 2.0, 5.0, 15.0), start=2.0)
    biases = [FIRST_BIAS]
    for _ in range(steps):
        biases.append(biases[-1] - rate * slope_at(biases[-1]))
    *trail, (bias, loss) = [(bias, loss_at(bias)) for bias in biases]
    hill = [(tenth / 10, loss_at(tenth / 10)) for tenth in range(-80, 51)]
    series = [
        Series("", hill, tone="muted"),
        Series(scene.say("trail"), trail, "points", "accent"),
        Series(scene.say("now"), [(bias, loss)], "points", "warning"),
    ]
    slope = slope_at(bias)
    values = {
        "bias": bias,
        "loss": loss,
        "slope": slope,
        "next-step": -rate * slope,
        "probability": sigmoid(bias),
    }
    return [
        Plot(series, scene.say("bias"), scene.say("loss"), (-8, 5), (0, 4)),
        Readout({scene.say(name): number(value, "z.2f") for name, value in values.items()}),
    ]
