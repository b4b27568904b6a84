"""Two better ways to read a text."""

from collections import Counter
from functools import lru_cache

from tutor.kit import Drawable, Note, Passage, Scene, Span, Table, figure, number
from tutor.kit.classifier import MAX_TERMS, Vectoriser, ngrams_of, tokenise
from tutor.kit.corpora import Split

from ..corpus import morfitt

SHOWN_WORDS = 8
LONGEST_WORD = 24
GAP = Span("  ")


@lru_cache(maxsize=1)
def _reader(split: Split) -> Vectoriser:
    return Vectoriser.tf_idf(split.texts, ngrams=False, most_terms=MAX_TERMS)


@figure(corpus="morfitt")
def weighing(scene: Scene) -> list[Drawable]:
    reader = _reader(morfitt.load().train)
    text = scene.text("your-text", start=scene.say("short-sample"))
    words = tokenise(text)
    values = dict(zip(*reader.read(text), strict=True))
    assert reader.idf is not None
    rows = []
    for word, count in list(Counter(words).items())[:SHOWN_WORDS]:
        [index] = reader.ids_of(word)
        rarity = number(reader.idf[index], ".1f") if reader.knows(word) else "–"
        rows.append((word, number(count / len(words), ".2f"), rarity, number(values[index], ".2f")))
    return [Table([scene.say(key) for key in ("word", "share", "rarity", "tf-idf")], rows)]


@figure()
def pieces(scene: Scene) -> list[Drawable]:
    words = [
        "".join(tokenise(scene.text(name, start=scene.say(f"{name}.start")))[:1])[:LONGEST_WORD]
        for name in ("first-word", "second-word")
    ]
    ngrams = [dict.fromkeys(ngrams_of(word) if word else ()) for word in words]
    common = ngrams[0].keys() & ngrams[1].keys()

    def cut_up(word: str, terms: dict[str, None]) -> Passage:
        spans = [
            span
            for term in terms
            for span in (Span(term.replace(" ", "_"), "accent" if term in common else "muted"), GAP)
        ]
        return Passage(spans, word)

    return [*map(cut_up, words, ngrams), Note(scene.say("in-common", count=len(common)))]
