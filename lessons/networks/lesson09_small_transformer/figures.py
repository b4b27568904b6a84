from collections.abc import Iterator

import numpy as np

from tutor.kit import (
    Bar,
    Bars,
    Drawable,
    Note,
    Passage,
    Plot,
    Readout,
    Row,
    Scene,
    Series,
    Span,
    figure,
    number,
)

from ..models.character_labs import NETWORKS, PROMPT
from ..models.characters import ALPHABET, decode, encode
from .labs import PARTS

DEPTH, DIM = 12, 64
LONGEST_PROMPT = 200


def likeness(strength: float, *, residual: bool) -> Iterator[tuple[int, float]]:
    """The cosine between random vectors and what each of a stack of random layers makes of them."""
    random = np.random.default_rng(0)
    start = x = random.normal(size=(100, DIM))
    for layer in range(DEPTH + 1):
        lengths = np.linalg.norm(x, axis=1) * np.linalg.norm(start, axis=1)
        yield layer, float(((x * start).sum(axis=1) / lengths).mean())
        first, second = random.normal(size=(2, DIM, DIM)) / np.sqrt(DIM)
        output = strength * np.maximum(x @ first, 0) @ second
        x = x + output if residual else output


@figure()
def what_survives(scene: Scene) -> list[Drawable]:
    residual = scene.toggle("residual")
    strength = scene.scale("strength", (0.1, 0.2, 0.5, 1.0), start=0.2)
    curve = Series("", list(likeness(strength, residual=residual)))
    return [Plot([curve], scene.say("layers"), scene.say("likeness"), y_span=(-0.2, 1))]


@figure()
def levelling(scene: Scene) -> list[Drawable]:
    x = np.array([scene.slider("first", -4, 4, step=1, start=3), -1.0, 2.0, 0.0])
    x = x * scene.slider("stretch", 1, 4, step=1, start=1)
    x = x + scene.slider("shift", -4, 4, step=1, start=0)
    standard = (x - x.mean()) / np.sqrt(x.var() + 1e-5)
    sides = [
        Bars(
            [Bar("", each, number(each, ".2f")) for each in vector], scene.say(name), (-most, most)
        )
        for name, vector, most in (("before", x, 20), ("after", standard, 2))
    ]
    measures = {"mean": x.mean(), "deviation": x.std()}
    return [Row(sides), Readout({scene.say(k): number(v, ".2f") for k, v in measures.items()})]


@figure(lab="transformer")
def prompting(scene: Scene) -> list[Drawable]:
    run = scene.trained
    prompt = encode(scene.text("prompt", start=PROMPT, live=False)).tolist()
    plan = run.settings | {
        "temperature": scene.scale("temperature", (0.1, 0.3, 0.5, 0.7, 1.0, 1.5, 3.0), start=0.7),
        "draw": scene.stepper("draw", 9),
        "prompt": prompt,
        "symbols": len(ALPHABET),
        "weights": run.arrays["weights"],
    }
    if not 0 < len(prompt) <= LONGEST_PROMPT:
        return [Note(scene.say("prompt-size", limit=LONGEST_PROMPT), "warning")]
    [ids] = scene.code.stream(("sample", *PARTS), NETWORKS, "continue_text", plan)
    return [Passage([Span(decode(prompt), "accent"), Span(decode(ids[len(prompt) :]))])]
