"""A signal through ten layers, and three optimizers in a narrow valley."""

import numpy as np

from tutor.kit import Bar, Bars, Drawable, Note, Plot, Scene, Series, figure, number, solution

from ..models.digits import Array

relu = solution(__name__, "two_layers").relu

WIDTH, DEPTH = 200, 10
STEEPNESS, START, STEPS = np.array([0.02, 1.0]), np.array([-9.0, 2.0]), 40


def signal_sizes(spread: float) -> list[float]:
    """The root mean square of each layer's outputs, for inputs whose own is 1."""
    random = np.random.default_rng(0)
    x, sizes = random.normal(size=(20, WIDTH)), []
    for _ in range(DEPTH):
        x = relu(x @ random.normal(0, spread, (WIDTH, WIDTH)))
        sizes.append(float(np.sqrt(np.mean(x**2))))
    return sizes


@figure()
def signal(scene: Scene) -> list[Drawable]:
    sizes = signal_sizes(scene.scale("spread", (0.01, 0.05, 0.08, 0.1, 0.12, 0.2, 1.0), start=0.05))
    bars = [
        Bar(scene.say("layer", at=at), size, number(size, ",.4f" if size < 100 else ",.0f"))
        for at, size in enumerate(sizes, 1)
    ]
    return [Bars(bars, scene.say("signal"), span=(0, max(2, *sizes)))]


def path(optimizer: str, rate: float) -> list[Array]:
    places, mean, square = [START], np.zeros(2), np.zeros(2)
    for t in range(1, STEPS + 1):
        grad = 2 * STEEPNESS * places[-1]
        if optimizer == "adam":  # not the exercise's, which would bring torch into the app
            mean, square = 0.9 * mean + 0.1 * grad, 0.999 * square + 0.001 * grad**2
            move = mean / (1 - 0.9**t) / np.sqrt(square / (1 - 0.999**t))
        else:
            move = mean = 0.9 * mean + grad if optimizer == "momentum" else grad
        places.append(places[-1] - rate * move)
    return places


@figure()
def valley(scene: Scene) -> list[Drawable]:
    optimizer = scene.choice("optimizer", ("sgd", "momentum", "adam"))
    places = path(optimizer, scene.scale("rate", (0.03, 0.1, 0.3, 0.9, 1.1), start=0.1))
    trail = [(float(x), float(y)) for x, y in places]
    series = [
        Series("", trail, tone="accent"),
        Series(scene.say("bottom"), [(0, 0)], "points", "good", "×"),
        Series(scene.say("end"), trail[-1:], "points", "warning", "●"),
    ]
    first, last = (float(STEEPNESS @ place**2) for place in (START, places[-1]))
    told = scene.say("diverged") if last > first else scene.say("after", steps=STEPS, loss=last)
    return [
        Plot(series, scene.say("gentle"), scene.say("steep"), (-10, 4), (-3, 3)),
        Note(told, "bad" if last > first else "plain"),
    ]
