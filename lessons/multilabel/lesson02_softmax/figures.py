"""Softmax against sigmoids, on three scores and on twelve."""

import math
from collections.abc import Callable, Sequence

from tutor.kit import (
    Bar,
    Bars,
    Drawable,
    Guide,
    Note,
    Plot,
    Readout,
    Scene,
    Series,
    figure,
    number,
    solution,
)

from ..corpus.morfitt import specialty_name
from .sigmoid.solution import sigmoid

bce: Callable[..., float] = solution(__name__, "bce").bce

THREE_SCORES = {"veterinary": 3.0, "virology": 3.0, "surgery": -2.0}
TWELVE_SCORES = THREE_SCORES | {
    "immunology": -0.5,
    "microbiology": -1.0,
    "etiology": -1.5,
    "genetics": -2.5,
    "parasitology": -3.0,
    "pharmacology": -3.0,
    "physiology": -3.0,
    "chemistry": -4.0,
    "psychology": -4.0,
}
TRUE_LABELS = ("veterinary", "virology")


def softmax(scores: Sequence[float]) -> list[float]:
    total = sum(math.exp(z) for z in scores)
    return [math.exp(z) / total for z in scores]


def _answers(
    scene: Scene, labels: Sequence[str], probabilities: Sequence[float], threshold: float
) -> Bars:
    bars = [
        Bar(
            specialty_name(label),
            p,
            scene.say("answer", probability=p, answer=scene.say("yes" if p > threshold else "no")),
            "accent" if p > threshold else "muted",
        )
        for label, p in zip(labels, probabilities, strict=True)
    ]
    return Bars(bars, span=(0, 1), guide=Guide(threshold, scene.say("threshold")))


def _share(scene: Scene, part: int, whole: int) -> str:
    return scene.say("percent", share=part / whole) if whole else scene.say("undefined")


@figure()
def tug_of_war(scene: Scene) -> list[Drawable]:
    scores = [
        scene.slider(label, -6.0, 6.0, step=0.5, start=start, label=specialty_name(label))
        for label, start in THREE_SCORES.items()
    ]
    probabilities = softmax(scores)
    totals = {
        scene.say("sum"): number(sum(probabilities), ".2f"),
        scene.say("yeses"): number(sum(p > 0.5 for p in probabilities), "d"),
    }
    return [_answers(scene, list(THREE_SCORES), probabilities, 0.5), Readout(totals)]


@figure()
def curve(scene: Scene) -> list[Drawable]:
    z = scene.slider("score", -6.0, 6.0, step=0.5, start=-2.0)
    line = [(tenth / 10, sigmoid(tenth / 10)) for tenth in range(-60, 61)]
    series = [
        Series(scene.say("sigmoid"), line),
        Series(scene.say("your-score"), [(z, sigmoid(z))], "points"),
    ]
    return [
        Plot(series, scene.say("score"), scene.say("probability"), (-6, 6), (0, 1)),
        Note(scene.say("working", exponent=0 - z, term=math.exp(-z), probability=sigmoid(z))),
    ]


@figure()
def twelve_scores(scene: Scene) -> list[Drawable]:
    mode = scene.choice("mode", ("softmax", "sigmoid"))
    threshold = scene.slider("threshold", 0.05, 0.95, step=0.05, start=0.5)
    scores, targets = [], []
    for label, start in TWELVE_SCORES.items():
        name, true = specialty_name(label), label in TRUE_LABELS
        z, true = scene.ticked_slider(
            label, -6.0, 6.0, step=0.5, start=start, ticked=true, label=name
        )
        scores.append(z)
        targets.append(int(true))
    probabilities = softmax(scores) if mode == "softmax" else [sigmoid(z) for z in scores]
    given = [target for p, target in zip(probabilities, targets, strict=True) if p > threshold]
    measures = {
        scene.say("sum"): number(sum(probabilities), ".2f"),
        scene.say("loss"): number(bce(probabilities, targets), ".3f"),
        scene.say("precision"): _share(scene, sum(given), len(given)),
        scene.say("recall"): _share(scene, sum(given), sum(targets)),
    }
    return [_answers(scene, list(TWELVE_SCORES), probabilities, threshold), Readout(measures)]
