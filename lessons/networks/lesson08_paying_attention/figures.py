import numpy as np
from numpy.typing import NDArray

from tutor.kit import Bar, Bars, Board, Drawable, Readout, Scene, Span, Table, figure, number

Floats = NDArray[np.float64]

# Made-up keys, on the axes "is an animal" and "is a place", and values.
WORDS = ("cow", "barn", "calf", "the")
KEYS = np.array([[2, 0], [0, 2], [1.5, 0.5], [0, 0]])
VALUES = np.array([8, 2, 6, 0])
TEXT = "vache"


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return weights


@figure()
def asking(scene: Scene) -> list[Drawable]:
    query = [scene.slider(axis, -3.0, 3.0, step=0.5, start=0.0) for axis in ("animal", "place")]
    scores = KEYS @ query
    weights = softmax(scores)
    rows = [
        [
            scene.say(f"word.{word}"),
            scene.say("vector", first=key[0], second=key[1]),
            number(score + 0, ".2f"),
            number(weight, ".2f"),
            number(int(value)),
        ]
        for word, key, score, weight, value in zip(
            WORDS, KEYS, scores, weights, VALUES, strict=True
        )
    ]
    header = [scene.say(name) for name in ("word", "key", "score", "weight", "value")]
    return [Table(header, rows), Readout({scene.say("result"): number(weights @ VALUES, ".2f")})]


@figure()
def long_vectors(scene: Scene) -> list[Drawable]:
    dim, scaled = scene.scale("dim", (1, 4, 16, 64, 256, 1024), start=4), scene.toggle("scaled")
    query, *keys = np.random.default_rng(scene.stepper("draw", 9)).normal(size=(7, dim))
    scores = np.array(keys) @ query / (np.sqrt(dim) if scaled else 1)
    bars = [
        Bar(scene.say("scoring", score=score), weight, scene.say("percent", share=weight))
        for score, weight in zip(scores, softmax(scores), strict=True)
    ]
    return [Bars(bars, scene.say("six-keys"), span=(0, 1))]


@figure()
def grid(scene: Scene) -> list[Drawable]:
    causal, length = scene.toggle("causal"), len(TEXT) - 1
    scores = np.random.default_rng(scene.stepper("draw", 9)).normal(size=(length, length))
    allowed = np.tri(length, dtype=bool) | (not causal)
    weights = softmax(np.where(allowed, scores, -np.inf))

    def cell(row: int, column: int) -> Span:
        if not allowed[row, column]:
            return Span("·", "muted")
        share = number(weights[row, column], ".2f")
        return Span(f"{share} !", "bad") if column == row + 1 else Span(share)

    header = [Span(""), *(Span(character, "accent") for character in TEXT[:length])]
    rows = [
        [Span(f"{TEXT[row]} → {TEXT[row + 1]}", "accent"), *(cell(row, c) for c in range(length))]
        for row in range(length)
    ]
    return [Board([header, *rows])]
