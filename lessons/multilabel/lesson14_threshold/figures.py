"""The trained model under a moving threshold."""

import numpy as np

from tutor.kit import (
    Bar,
    Bars,
    Drawable,
    Guide,
    Note,
    Plot,
    Readout,
    Row,
    Scene,
    Series,
    Tone,
    figure,
    number,
)
from tutor.kit.classifier import FIRST_WORD, sigmoid, weighted_f1

from ..lab import predictions
from ..lab.results import ask_label, ask_threshold, rate, results_of

CANDIDATES = [0.01, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
HEAVIEST = 10
RATES = ("precision", "recall", "f1")

errors = figure(lab="train")(predictions.errors)


@figure(lab="train")
def trade(scene: Scene) -> list[Drawable]:
    results = results_of(scene.trained)
    threshold, label = ask_threshold(scene, results), ask_label(scene, results)
    series = [
        Series(
            scene.say(name),
            [(at, getattr(counts, name)[label]) for at, counts in results.sweep.items()],
            "line" if name == "f1" else "dotted",
        )
        for name in RATES
    ]
    here = results.sweep[threshold]
    hits = here.true_positives[label]
    readout = {
        **{scene.say(name): number(getattr(here, name)[label], ".2f") for name in RATES},
        scene.say("false-alarms"): number(here.predicted[label] - hits, "d"),
        scene.say("misses"): number(here.actual[label] - hits, "d"),
    }
    guide = Guide(threshold, number(threshold, ".2f"))
    axes = scene.say("threshold"), scene.say("rate-axis")
    return [Plot(series, *axes, (0, 1), (0, 1), x_guides=[guide]), Readout(readout)]


@figure(lab="train")
def heavy_words(scene: Scene) -> list[Drawable]:
    results = results_of(scene.trained)
    weights = results.model.weights[FIRST_WORD:, ask_label(scene, results)]
    words, order = results.model.reader.vocabulary.words, np.argsort(weights)

    def chart(indices: list[int], key: str) -> Bars:
        tone: Tone = "accent" if key == "most-for" else "second"
        bars = [
            Bar(words[at], float(weights[at]), number(weights[at], "+.0f"), tone) for at in indices
        ]
        return Bars(bars, scene.say(key))

    strongest, weakest = order[::-1][:HEAVIEST].tolist(), order[:HEAVIEST].tolist()
    return [Row([chart(strongest, "most-for"), chart(weakest, "most-against")])]


@figure(lab="train")
def flattery(scene: Scene) -> list[Drawable]:
    results = results_of(scene.trained)
    size = scene.scale("sample-size", (25, 50, 100, 200, 500), start=50)
    order = np.random.default_rng(scene.stepper("draw", 20)).permutation(len(results.scores))
    seen, fresh = order[:size], order[size:]
    probabilities, targets = sigmoid(results.scores), results.targets
    thresholds = np.full(targets.shape[1], results.threshold)
    present = np.flatnonzero(targets[seen].any(0))
    calls = [
        (probabilities[seen, label].tolist(), targets[seen, label].astype(int).tolist(), CANDIDATES)
        for label in present
    ]
    thresholds[present] = scene.code.map("choose-threshold", "choose_threshold", calls)
    on_seen, on_fresh = (
        weighted_f1(probabilities[rows] > thresholds, targets[rows]) for rows in (seen, fresh)
    )
    bars = [
        Bar(scene.say("on-seen", count=len(seen)), on_seen, rate(on_seen)),
        Bar(scene.say("on-fresh", count=len(fresh)), on_fresh, rate(on_fresh), "second"),
    ]
    verdict = scene.say("flattered" if on_seen > on_fresh else "unlucky", gap=on_seen - on_fresh)
    return [Bars(bars, scene.say("weighted-f1"), span=(0, 1)), Note(verdict)]
