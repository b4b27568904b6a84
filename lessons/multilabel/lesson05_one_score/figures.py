"""Three averages of the same F1s, and what a constant answer scores."""

from collections.abc import Callable
from statistics import fmean

from tutor.kit import Bar, Bars, Drawable, Scene, Table, figure, number, solution

from ..corpus import morfitt
from .weighted_f1.solution import weighted_f1

prf: Callable[..., tuple[float, float, float]] = solution(__name__, "prf").prf

# The imaginary model's F1 and precision for each label.
MODEL = {"veterinary": (0.90, 0.90), "virology": (0.75, 0.80), "parasitology": (0.40, 0.60)}
SUPPORTS = (5, 10, 20, 34, 57, 100, 150, 250, 400, 600, 1000)
EVERY_LABEL = "all"


@figure()
def supports(scene: Scene) -> list[Drawable]:
    names = [morfitt.specialty_name(label) for label in MODEL]
    sizes = [
        scene.scale(label, SUPPORTS, start=morfitt.LABEL_COUNTS["validation"][label], label=name)
        for label, name in zip(MODEL, names, strict=True)
    ]
    f1s = [f1 for f1, _ in MODEL.values()]
    # Micro F1 weighs a label by its support plus its predictions, which is this much.
    pooled = [
        size * 2 * precision / (2 * precision - f1)
        for size, (f1, precision) in zip(sizes, MODEL.values(), strict=True)
    ]
    averages = {"macro": fmean(f1s), "weighted": fmean(f1s, sizes), "micro": fmean(f1s, pooled)}
    rows = [
        (name, number(f1, ".2f"), number(size, ",d"), scene.say("share", share=size / sum(sizes)))
        for name, f1, size in zip(names, f1s, sizes, strict=True)
    ]
    bars = [Bar(scene.say(name), value, number(value, ".2f")) for name, value in averages.items()]
    return [
        Table([scene.say(key) for key in ("specialty", "f1", "support", "say")], rows),
        Bars(bars, span=(0, 1)),
    ]


@figure(corpus="morfitt")
def lazy(scene: Scene) -> list[Drawable]:
    dataset = morfitt.load()
    names = {label: morfitt.specialty_name(label) for label in dataset.labels}
    options = names | {EVERY_LABEL: scene.say("always.all")}
    answer = scene.choice("always", list(options), show=options.__getitem__)
    texts = dataset.validation.labels
    sizes = [sum(index in labels for labels in texts) for index in range(len(names))]
    # A label given to every text finds all of its own; the others find none.
    f1s = [
        prf(size, len(texts), size)[2] if answer in (label, EVERY_LABEL) else 0.0
        for label, size in zip(names, sizes, strict=True)
    ]
    bars = [Bar(name, f1, number(f1, ".2f")) for name, f1 in zip(names.values(), f1s, strict=True)]
    return [Bars(bars, scene.say("result", score=weighted_f1(f1s, sizes)), span=(0, 1))]
