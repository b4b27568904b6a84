"""A first look at the corpus."""

from collections import Counter
from itertools import chain

from tutor.kit import Bar, Bars, Drawable, Note, Passage, Scene, Span, figure, number

from ..corpus import morfitt
from ..lab.reading import read_on


@figure(corpus="morfitt")
def browse(scene: Scene) -> list[Drawable]:
    dataset = morfitt.load()
    names = [morfitt.specialty_name(label) for label in dataset.labels]
    filters = {key: scene.say(f"show.{key}") for key in ("any", "several")}
    filters |= dict(zip(dataset.labels, names, strict=True))
    wanted = scene.choice("show", list(filters), show=filters.__getitem__)
    # Only the training split: the other two are for judging, so we do not read them either.
    examples = [
        (row, labels)
        for row, labels in enumerate(dataset.train.labels)
        if wanted == "any"
        or (wanted == "several" and len(labels) > 1)
        or wanted in (dataset.labels[label] for label in labels)
    ]
    row, labels = examples[scene.stepper("abstract", len(examples)) - 1]
    title = scene.say("labelled", labels=", ".join(names[label] for label in labels))
    return [Passage([Span(read_on(scene, dataset.train.texts[row], row))], title)]


@figure(corpus="morfitt")
def label_counts(scene: Scene) -> list[Drawable]:
    dataset = morfitt.load()
    label_sets = dataset.train.labels + dataset.validation.labels + dataset.test.labels
    abstracts = len(label_sets)

    def bar(name: str, count: int) -> Bar:
        return Bar(name, count, scene.say("tally", count=count, share=count / abstracts))

    uses = Counter(chain.from_iterable(label_sets))
    if scene.choice("count", ("abstract", "specialty")) == "specialty":
        names = [morfitt.specialty_name(label) for label in dataset.labels]
        return [Bars([bar(names[label], count) for label, count in uses.most_common()])]
    sizes = sorted(Counter(map(len, label_sets)).items())
    total = uses.total()
    return [
        Bars([bar(number(size, "d"), count) for size, count in sizes], scene.say("per-abstract")),
        Note(scene.say("totals", labels=total, abstracts=abstracts, mean=total / abstracts)),
    ]
