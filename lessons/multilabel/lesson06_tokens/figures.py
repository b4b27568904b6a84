"""A sentence as the model sees it, and the padding in a batch."""

from functools import lru_cache

from tutor.kit import Bar, Bars, Drawable, Note, Passage, Readout, Scene, Span, figure, number
from tutor.kit.classifier import UNKNOWN, Vocabulary, tokenise

from ..corpus import morfitt

_vocabulary_of = lru_cache(maxsize=1)(Vocabulary.of)


@figure(corpus="morfitt")
def your_sentence(scene: Scene) -> list[Drawable]:
    text = scene.text("sentence", start=scene.say("sample"))
    vocabulary = _vocabulary_of(morfitt.load().train.texts)
    ids = vocabulary.encode(text)
    spans = [
        Span(token, "warning" if token_id == UNKNOWN else "accent", str(token_id))
        for token, token_id in zip(tokenise(text), ids, strict=True)
    ]
    counts = {"tokens": len(ids), "unknown": ids.count(UNKNOWN), "ids": len(vocabulary)}
    return [
        Passage(spans) if spans else Note(scene.say("no-tokens")),
        Readout({scene.say(name): number(count, ",d") for name, count in counts.items()}),
    ]


@figure(corpus="morfitt")
def fill(scene: Scene) -> list[Drawable]:
    rows = scene.slider("batch", 1, 8, step=1, start=2)
    sizes = [len(tokenise(text)) for text in morfitt.load().train.texts[:rows]]
    length = max(sizes)
    bars = [
        Bar(
            scene.say("row", position=position),
            size,
            scene.say("filled", tokens=size, padding=length - size),
        )
        for position, size in enumerate(sizes, 1)
    ]
    share = 1 - sum(sizes) / (rows * length)
    return [
        Bars(bars, span=(0, length)),
        Note(scene.say("waste", rows=rows, length=length, share=share)),
    ]
