"""The classifier in miniature: three words, two dimensions and two labels."""

from collections.abc import Callable, Sequence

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

sigmoid: Callable[[float], float] = solution(__name__, "sigmoid").sigmoid


Vector = tuple[float, float]

EMBEDDING: dict[str, Vector] = {"vache": (3, 0), "virus": (0, 3), "le": (0, 0)}
WEIGHTS: dict[str, Vector] = {"veterinary": (2, 0), "virology": (0, 2)}
BIAS = -1.0


def mean_of(words: Sequence[str], count: int) -> Vector:
    animals, infection = (sum(EMBEDDING[word][axis] for word in words) / count for axis in (0, 1))
    return animals, infection


def score_of(label: str, mean: Vector) -> float:
    return sum(weight * x for weight, x in zip(WEIGHTS[label], mean, strict=True)) + BIAS


def pair(vector: Vector, spec: str = "g") -> str:
    # Where the decimal mark is a comma, a semicolon parts the numbers.
    separator = "; " if "," in number(0.5) else ", "
    return f"({separator.join(number(x, spec) for x in vector)})"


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
