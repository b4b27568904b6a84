"""The miniature classifier, worked by hand."""

from collections.abc import Callable

from tutor.kit import (
    Drawable,
    Note,
    Passage,
    Readout,
    Scene,
    Span,
    Table,
    figure,
    number,
    solution,
)

from ..corpus.morfitt import specialty_name
from ..models.miniature import BIAS, EMBEDDING, WEIGHTS, mean_of, pair, score_of

sigmoid: Callable[[float], float] = solution(__name__, "sigmoid").sigmoid


@figure()
def toy(scene: Scene) -> list[Drawable]:
    words = []
    for word in EMBEDDING:
        label = scene.say(f"word.{word}")
        words += [word] * scene.slider(word, 0, 3, step=1, start=int(word != "le"), label=label)
    if not words:
        return [Note(scene.say("no-words"))]
    mean = mean_of(words, len(words))
    rows = []
    for label, (first, second) in WEIGHTS.items():
        working = scene.say(
            "working",
            first=first,
            second=second,
            animals=mean[0],
            infection=mean[1],
            handicap=-BIAS,
        )
        z = score_of(label, mean)
        rows.append((specialty_name(label), working, number(z, ".2f"), number(sigmoid(z), ".2f")))
    return [
        Passage([Span(word, "accent", pair(EMBEDDING[word])) for word in words]),
        Readout({scene.say("mean"): pair(mean, ".2f")}),
        Table([scene.say(key) for key in ("specialty", "recipe", "score", "probability")], rows),
    ]
