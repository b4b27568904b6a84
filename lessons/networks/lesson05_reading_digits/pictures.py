"""A digit and a network's opinion of it, as drawables."""

import numpy as np

from tutor.kit import Bar, Bars, Passage, Scene, Span, number, solution

from ..models.digits import SIDE, Array, scores

softmax = solution(__name__, "stable_softmax").softmax

SHADES = "·░▒▓█"


def picture(pixels: Array, title: str, pen: tuple[int, str] | None = None) -> Passage:
    """Each pixel is two characters wide, which makes it square."""
    cells = [2 * SHADES[round(float(ink) * (len(SHADES) - 1))] for ink in pixels]
    if pen:
        cells[pen[0]] = pen[1]
    return Passage([Span("\n".join(map("".join, np.reshape(cells, (SIDE, SIDE)))))], title)


def opinion(scene: Scene, pixels: Array) -> Bars:
    [probabilities] = softmax(scores(pixels[None], scene.trained.arrays)).tolist()
    likeliest = sorted(enumerate(probabilities), key=lambda pair: -pair[1])[:4]
    bars = [Bar(str(digit), p, number(p, ".2f")) for digit, p in likeliest]
    return Bars(bars, scene.say("probabilities"), span=(0, 1))
