"""Views of what a trained model answers."""

import numpy as np

from tutor.kit import (
    Bar,
    Bars,
    Column,
    Drawable,
    Guide,
    Note,
    Passage,
    Row,
    Scene,
    Span,
    Table,
    Tone,
    number,
)
from tutor.kit.classifier import WORD, normalise, sigmoid, tokenise

from .reading import read_on
from .results import ask_label, ask_threshold, rate, results_of, results_so_far

LABELS_A_PAGE = 12
MARKED_WORDS = 5


def labels(scene: Scene) -> list[Drawable]:
    results = results_so_far(scene)
    threshold = ask_threshold(scene, results)
    counts = results.sweep[threshold]
    rates = zip(counts.precision, counts.recall, counts.f1, strict=True)
    rows = [
        [name, *(number(value, ".2f") for value in three), number(support, ",d")]
        for name, three, support in zip(results.names, rates, counts.actual, strict=True)
    ]
    pages = -(-len(rows) // LABELS_A_PAGE)
    first = (scene.stepper("page", pages) - 1) * LABELS_A_PAGE if pages > 1 else 0
    header = [scene.say(key) for key in ("label", "precision", "recall", "f1", "support")]
    compared = {
        scene.say("here"): threshold,
        scene.say("best-at", threshold=results.threshold): results.threshold,
        scene.say("at-half"): 0.5,
    }
    f1s = [(name, rate(results.sweep[at].weighted_f1)) for name, at in compared.items()]
    summary = Table((), f1s, scene.say("weighted-f1"))
    return [Row([Table(header, rows[first : first + LABELS_A_PAGE]), summary], (5, 2))]


def try_it(scene: Scene, sample: str = "") -> list[Drawable]:
    results = results_of(scene.trained)
    model, text = results.model, scene.text("your-text", start=sample or scene.say("sample"))
    scores = model.scores([text])
    probabilities, given = sigmoid(scores[0]), model.decide(scores)[0]
    bars = [
        Bar(
            results.names[label],
            float(probabilities[label]),
            number(probabilities[label], ".2f") + (" ✓" if given[label] else ""),
            "accent" if given[label] else "muted",
        )
        for label in np.argsort(-scores[0])[:LABELS_A_PAGE]
    ]
    guide = Guide(model.threshold, scene.say("threshold-at", threshold=model.threshold))
    words = tokenise(text)
    known = sum(map(model.reader.knows, words))
    note = scene.say("known", known=known, words=len(words)) if known else scene.say("none-known")
    return [Bars(bars, span=(0, 1), guide=guide), Note(note, "muted" if known else "warning")]


def errors(scene: Scene) -> list[Drawable]:
    results = results_of(scene.trained)
    label = ask_label(scene, results)
    missed = scene.choice("error", ("false-alarm", "miss")) == "miss"
    readable = slice(len(results.texts))
    given, wanted = results.decisions(ask_threshold(scene, results)), results.targets
    rows = np.flatnonzero(((given != wanted) & (wanted == missed))[readable, label])
    if not len(rows):
        return [Note(scene.say("no-errors"))]
    worst_first = rows[np.argsort(results.scores[rows, label] * (1 if missed else -1))]
    row = worst_first[scene.stepper("example", len(rows)) - 1]
    title = scene.say(
        "error-title",
        probability=float(sigmoid(results.scores[row])[label]),
        labels=", ".join(results.names[each] for each in np.flatnonzero(wanted[row])),
    )
    text = results.texts[row]
    return _explained(scene, read_on(scene, text, row), results.model.pushes(text, label), title)


def _explained(scene: Scene, text: str, pushes: dict[str, float], title: str) -> list[Drawable]:
    """The words that pushed hardest each way, listed and then marked in the text."""
    shown: list[Drawable] = []
    tones: dict[str, Tone] = {}
    sides: list[tuple[str, int, Tone]] = [("pushed-up", 1, "accent"), ("pushed-down", -1, "second")]
    for key, sign, tone in sides:
        strongest = sorted(pushes, key=pushes.__getitem__, reverse=sign > 0)[:MARKED_WORDS]
        words = [word for word in strongest if sign * pushes[word] > 0]
        tones |= dict.fromkeys(words, tone)
        shown.append(Note(scene.say(key, words=", ".join(words) or "–"), tone))
    spans, end = [], 0
    for word in WORD.finditer(text):
        if mark := tones.get(normalise(word[0])):
            spans += [Span(text[end : word.start()]), Span(word[0], mark)]
            end = word.end()
    return [Column(shown), Passage([*spans, Span(text[end:])], title)]
