"""The classifier in miniature: its arithmetic, its sizes, its padding and its descent."""

from collections.abc import Callable, Sequence

from tutor.kit import (
    Bar,
    Bars,
    Drawable,
    Note,
    Passage,
    Plot,
    Readout,
    Scene,
    Series,
    Span,
    Table,
    figure,
    number,
    solution,
)

from ..corpus.morfitt import specialty_name

sigmoid: Callable[[float], float] = solution(__name__, "sigmoid").sigmoid
bce: Callable[..., float] = solution(__name__, "bce").bce


Vector = tuple[float, float]

EMBEDDING: dict[str, Vector] = {"vache": (3, 0), "virus": (0, 3), "le": (0, 0)}
WEIGHTS: dict[str, Vector] = {"veterinary": (2, 0), "virology": (0, 2)}
BIAS = -1.0

ONE_IN_FOUR = [1, 0, 0, 0]
FIRST_BIAS = 4.0


def _mean(words: Sequence[str], count: int) -> Vector:
    animals, infection = (sum(EMBEDDING[word][axis] for word in words) / count for axis in (0, 1))
    return animals, infection


def _score(label: str, mean: Vector) -> float:
    return sum(weight * x for weight, x in zip(WEIGHTS[label], mean, strict=True)) + BIAS


def _pair(vector: Vector, spec: str = "g") -> str:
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
    mean = _mean(words, len(words))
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
        z = _score(label, mean)
        rows.append((specialty_name(label), working, number(z, ".2f"), number(sigmoid(z), ".2f")))
    return [
        Passage([Span(word, "accent", _pair(EMBEDDING[word])) for word in words]),
        Readout({scene.say("mean"): _pair(mean, ".2f")}),
        Table([scene.say(key) for key in ("specialty", "recipe", "score", "probability")], rows),
    ]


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
    mean = _mean(words, count)
    spans = [Span(word, "accent", "1" if masked else "") for word in words]
    spans += [Span(scene.say("padding-token"), "muted", "0" if masked else "")] * padding
    if not masked:
        spans = [Span(f"{span.text} ", span.tone) for span in spans]
    probabilities = {specialty_name(label): sigmoid(_score(label, mean)) for label in WEIGHTS}
    bars = [Bar(name, p, number(p, ".2f")) for name, p in probabilities.items()]
    return [
        Passage(spans),
        Note(scene.say("divided", count=count, mean=_pair(mean, ".2f"))),
        Bars(bars, scene.say("probability"), span=(0, 1)),
    ]


def loss_at(bias: float) -> float:
    return bce([sigmoid(bias)] * len(ONE_IN_FOUR), ONE_IN_FOUR)


def slope_at(bias: float) -> float:
    return sigmoid(bias) - sum(ONE_IN_FOUR) / len(ONE_IN_FOUR)


@figure()
def descent(scene: Scene) -> list[Drawable]:
    steps = scene.stepper("steps", 20, first=0)
    rate = scene.scale("rate", (0.1, 0.5, 2.0, 5.0, 15.0), start=2.0)
    biases = [FIRST_BIAS]
    for _ in range(steps):
        biases.append(biases[-1] - rate * slope_at(biases[-1]))
    *trail, (bias, loss) = [(bias, loss_at(bias)) for bias in biases]
    hill = [(tenth / 10, loss_at(tenth / 10)) for tenth in range(-80, 51)]
    series = [
        Series("", hill, tone="muted"),
        Series(scene.say("trail"), trail, "points", "accent"),
        Series(scene.say("now"), [(bias, loss)], "points", "warning"),
    ]
    slope = slope_at(bias)
    values = {
        "bias": bias,
        "loss": loss,
        "slope": slope,
        "next-step": -rate * slope,
        "probability": sigmoid(bias),
    }
    return [
        Plot(series, scene.say("bias"), scene.say("loss"), (-8, 5), (0, 4)),
        Readout({scene.say(name): number(value, "z.2f") for name, value in values.items()}),
    ]
