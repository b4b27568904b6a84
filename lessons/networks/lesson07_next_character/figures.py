from random import Random

import numpy as np

from tutor.kit import (
    Bar,
    Bars,
    Drawable,
    Guide,
    Note,
    Passage,
    Plot,
    Readout,
    Scene,
    Series,
    Span,
    figure,
    number,
)

from ..models.characters import ALPHABET, CORPUS, decode, encode, load_text, visible
from ..models.counting import LONGEST_CONTEXT, RIVAL_EXTRA, counting_bits, followers
from .merge_pair.solution import commonest_pair, merge
from .sample.solution import pick

EXTRAS = (0.001, 0.005, RIVAL_EXTRA, 0.1, 1.0)
LONGEST_TEXT = 200


@figure(corpus=CORPUS)
def what_follows(scene: Scene) -> list[Drawable]:
    context = encode(scene.text("typed", start="pati").replace("_", " "))[-LONGEST_CONTEXT:]
    counts, shown = followers(load_text(), context), visible(decode(context))
    if not (total := int(counts.sum())):
        return [Note(scene.say("never-seen", context=shown), "warning")]
    bars = [
        Bar(visible(ALPHABET[index]), count, scene.say("times", count=count, share=count / total))
        for index in np.argsort(-counts, kind="stable")[:6]
        if (count := int(counts[index]))
    ]
    title = scene.say("after", context=shown) if shown else scene.say("anywhere")
    return [Bars(bars, title, span=(0, total))]


@figure(corpus=CORPUS)
def how_far(scene: Scene) -> list[Drawable]:
    context = scene.slider("context", 0, LONGEST_CONTEXT, step=1, start=1)
    extra, text = scene.scale("extra", EXTRAS, start=RIVAL_EXTRA), load_text()
    sizes = range(LONGEST_CONTEXT + 1)
    validation, training = zip(
        *([counting_bits(text, n, extra, training=t) for t in (False, True)] for n in sizes),
        strict=True,
    )
    curves = [
        Series(scene.say("validation"), list(enumerate(validation))),
        Series(scene.say("training"), list(enumerate(training)), "dotted"),
    ]
    scores = {
        "validation": validation[context],
        "training": training[context],
        "perplexity": 2 ** validation[context],
    }
    return [
        Plot(curves, scene.say("context"), scene.say("bits"), x_guides=[Guide(context, "")]),
        Readout({scene.say(name): number(score, ".2f") for name, score in scores.items()}),
        *([Note(scene.say("repetitive"), "muted")] if text.synthetic else []),
    ]


@figure(corpus=CORPUS)
def babble(scene: Scene) -> list[Drawable]:
    context = scene.slider("context", 0, LONGEST_CONTEXT, step=1, start=2)
    temperature = scene.scale("temperature", (0.1, 0.3, 0.5, 0.7, 1.0, 1.5, 3.0), start=1.0)
    random, text = Random(scene.stepper("draw", 9)), load_text()
    ids = text.train[:LONGEST_CONTEXT].tolist()
    for _ in range(350):
        counts = followers(text, np.array(ids[len(ids) - context :], np.uint8))
        if not counts.any():  # only the training text's very end has nothing after it
            break
        ids.append(pick((counts / counts.sum()).tolist(), temperature, random.random()))
    return [Passage([Span(decode(ids[LONGEST_CONTEXT:]))])]


@figure()
def merging(scene: Scene) -> list[Drawable]:
    merges = scene.slider("merges", 0, 20, step=1, start=0)
    text = scene.text("your-text", start=scene.say("sample-text"))
    if len(text) > LONGEST_TEXT:
        return [Note(scene.say("too-long", count=len(text), limit=LONGEST_TEXT), "warning")]
    tokens, newest = list(visible(text)), ""
    for _ in range(merges):
        if len(tokens) > 1:
            first, second = commonest_pair(tokens)
            tokens, newest = merge(tokens, first, second), first + second
    spans = [
        span
        for token in tokens
        for span in (Span(token, "accent" if token == newest else "plain"), Span(" "))
    ]
    counts = {scene.say("tokens"): number(len(tokens)), scene.say("newest"): newest or "–"}
    return [Passage(spans), Readout(counts)]
