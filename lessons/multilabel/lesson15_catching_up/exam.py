"""The one look at the test split."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.kit import Bar, Bars, Drawable, LabContext, Note, Scene, Settings, Update, number
from tutor.kit.classifier import load_trainer, score_on_test

from ..corpus import morfitt
from ..lab.results import rate

# Reported for pretrained models and attributed to DrBenchmark (arXiv 2402.13432); not checked.
PUBLISHED = {"published-low": 0.64, "published-high": 0.71}


def sit(context: LabContext, settings: Settings) -> Iterator[Update]:
    dataset = morfitt.load()
    for report in load_trainer("best")(dataset, None, 0):
        update = Update(report.done, report.total + 1, facts={"synthetic": dataset.synthetic})
        yield update
    assert report.kept
    f1, low, high = score_on_test(report.kept.model, dataset)
    marks = {"validation": report.kept.f1, "test": f1, "low": low, "high": high}
    yield replace(update, done=update.total, facts=marks)


def mark(scene: Scene) -> list[Drawable]:
    run = scene.trained
    marks = {name: run.facts[name] for name in ("validation", "test", "low", "high")}
    bars = [
        Bar(scene.say("ours-validation"), marks["validation"], rate(marks["validation"]), "muted"),
        Bar(scene.say("ours-test"), marks["test"], rate(marks["test"])),
    ]
    if run.synthetic:
        verdict = "synthetic"
    else:
        bars += [Bar(scene.say(k), f1, number(f1, ".2f"), "second") for k, f1 in PUBLISHED.items()]
        verdict = _standing(marks["low"], marks["high"])
    return [
        Bars(bars, scene.say("weighted-f1"), span=(0, 1)),
        Note(scene.say("interval", **marks), "accent"),
        Note(scene.say(f"standing.{verdict}")),
    ]


def _standing(low: float, high: float) -> str:
    weakest, strongest = PUBLISHED.values()
    if high >= strongest:
        return "ahead" if low > strongest else "level"
    return "among" if high >= weakest else "behind"


def summary(scene: Scene) -> str:
    return scene.say("exam-summary", **scene.trained.facts)
