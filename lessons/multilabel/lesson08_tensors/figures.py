"""The classifier's shapes, and what padding does to its mean."""

from tutor.kit import (
    Bar,
    Bars,
    Drawable,
    Note,
    Passage,
    Scene,
    Span,
    Table,
    figure,
    number,
    solution,
)

from ..corpus.morfitt import specialty_name
from ..models.miniature import WEIGHTS, mean_of, pair, score_of

sigmoid = solution(__name__, "sigmoid").sigmoid


@figure()
def sizes(scene: Scene) -> list[Drawable]:
    batch = scene.scale("batch", (1, 8, 32, 128, 256), start=32)
    length = scene.scale("length", (10, 50, 100, 200, 500), start=200)
    n_tokens = scene.scale("n-tokens", (10, 100, 1000, 10_000, 22_704, 100_000), start=22_704)
    dim = scene.scale("dim", (2, 8, 16, 32, 64, 128, 256), start=64)
    n_labels = scene.scale("n-labels", (1, 2, 12, 100, 1000), start=12)
    shapes = {
        "ids": (batch, length),
        "embedding": (batch, length, dim),
        "mean": (batch, dim),
        "linear": (batch, n_labels),
    }
    parts = {"embedding": n_tokens * dim, "weights": dim * n_labels, "biases": n_labels}
    total = sum(parts.values())
    rows = [(scene.say(f"stage.{stage}"), str(shape)) for stage, shape in shapes.items()]
    bars = [
        Bar(scene.say(f"part.{part}"), count, scene.say("part", count=count, share=count / total))
        for part, count in parts.items()
    ]
    return [
        Table([scene.say("stage"), scene.say("shape")], rows),
        Bars(bars, scene.say("parameters", count=total), span=(0, total)),
    ]


@figure()
def dilution(scene: Scene) -> list[Drawable]:
    words = ["vache", "virus"]
    padding = scene.slider("padding", 0, 10, step=1, start=0)
    masked = scene.toggle("mask")
    count = len(words) if masked else len(words) + padding
    mean = mean_of(words, count)
    spans = [Span(word, "accent", "1" if masked else "") for word in words]
    spans += [Span(scene.say("padding-token"), "muted", "0" if masked else "")] * padding
    if not masked:
        spans = [Span(f"{span.text} ", span.tone) for span in spans]
    probabilities = {specialty_name(label): sigmoid(score_of(label, mean)) for label in WEIGHTS}
    bars = [Bar(name, p, number(p, ".2f")) for name, p in probabilities.items()]
    return [
        Passage(spans),
        Note(scene.say("divided", count=count, mean=pair(mean, ".2f"))),
        Bars(bars, scene.say("probability"), span=(0, 1)),
    ]
