"""The views of a model that gives each text its likeliest label, and so has no threshold."""

from collections.abc import Callable
from functools import wraps

import numpy as np

from tutor.kit import (
    Bar,
    Bars,
    Drawable,
    Note,
    Passage,
    Readout,
    Scene,
    Series,
    Span,
    Table,
    number,
)
from tutor.kit.classifier import UNREACHABLE, Counts, tokenise

from ..lab.history import f1_plot
from ..lab.predictions import LABELS_A_PAGE
from ..lab.results import rate, results_of, results_so_far

View = Callable[[Scene], list[Drawable]]


def applies(scene: Scene) -> bool:
    return bool(scene.run and scene.run.facts.get("kept", {}).get("threshold") == UNREACHABLE)


def or_else(usual: View, single: View) -> View:
    """One tab, under the usual view's name, for both kinds of model."""
    return wraps(usual)(lambda scene: (single if applies(scene) else usual)(scene))


def curves(scene: Scene) -> list[Drawable]:
    run = results_so_far(scene).run
    kept = run.facts["kept"]
    readout = {
        scene.say("kept-epoch"): number(kept["epoch"], "d"),
        scene.say("validation-f1"): rate(kept["validation_f1"]),
    }
    return [
        f1_plot(scene, run, [Series("", run.curve("epoch", "validation_f1"))]),
        Readout(readout),
    ]


def labels(scene: Scene) -> list[Drawable]:
    results = results_so_far(scene)
    counts = Counts.of(results.decisions(UNREACHABLE), results.targets)
    pages = range(0, len(results.names), LABELS_A_PAGE)
    first = pages[scene.stepper("page", len(pages)) - 1] if pages[1:] else 0
    rates = counts.precision, counts.recall, counts.f1
    rows = [
        [name, *(number(each[at], ".2f") for each in rates), number(counts.actual[at], ",d")]
        for at, name in enumerate(results.names[first : first + LABELS_A_PAGE], first)
    ]
    return [Table([scene.say(x) for x in ("label", "precision", "recall", "f1", "support")], rows)]


def errors(scene: Scene) -> list[Drawable]:
    results = results_of(scene.trained)
    readable = slice(len(results.texts))
    probabilities = results.model.probabilities(results.scores[readable])
    given, right = probabilities.argmax(1), results.targets[readable].argmax(1)
    wrong = [row for row in np.argsort(-probabilities.max(1)) if given[row] != right[row]]
    if not wrong:
        return [Note(scene.say("all-right"))]
    row = wrong[scene.stepper("example", len(wrong)) - 1]
    title = scene.say(
        "confusion",
        given=results.names[given[row]],
        probability=float(probabilities[row].max()),
        right=results.names[right[row]],
    )
    return [Passage([Span(results.texts[row])], title)]


def try_it(scene: Scene, sample: str) -> list[Drawable]:
    results = results_of(scene.trained)
    model, text = results.model, scene.text("your-text", start=sample)
    probabilities = model.probabilities(model.scores([text]))[0]
    first, *others = (
        (results.names[label], float(probabilities[label]), number(probabilities[label], ".2f"))
        for label in np.argsort(-probabilities, kind="stable")[:LABELS_A_PAGE]
    )
    bars = [Bar(*first[:2], first[2] + " ✓"), *(Bar(*other, "muted") for other in others)]
    readable = any(map(model.reader.knows, tokenise(text)))
    note = (
        Note(scene.say("one-label"), "muted")
        if readable
        else Note(scene.say("none-known"), "warning")
    )
    return [Bars(bars, span=(0, 1)), note]
