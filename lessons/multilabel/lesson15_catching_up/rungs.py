"""The ladder, as the learner sees it."""

from tutor.kit import Bar, Bars, Drawable, Note, Scene, number

from ..lab.results import rate

RUNGS = (
    "first",
    "threshold",
    "label-weights",
    "tf-idf",
    "at-least-one",
    "ngrams",
    "telling",
    "ensemble",
)
SMALL_CHANGE = 0.01  # about what the first model's seed can move its score


def rungs(scene: Scene) -> list[Drawable]:
    f1s = scene.started.facts["rungs"]
    pointed = scene.stepper("rung", len(RUNGS)) - 1
    bars = []
    for place, name in enumerate(RUNGS):
        label = ("▸ " if place == pointed else "") + scene.say(f"rung.{name}")
        if place >= len(f1s):
            bars.append(Bar(label, 0, "…", "muted"))
            continue
        gain = (
            f"  {number(round(f1s[place], 3) - round(f1s[place - 1], 3), '+.3f')}" if place else ""
        )
        bars.append(Bar(label, f1s[place], rate(f1s[place]) + gain))
    comment = scene.say(f"change.{RUNGS[pointed]}")
    if 0 < pointed < len(f1s):
        change = f1s[pointed] - f1s[pointed - 1]
        size = "small" if abs(change) < SMALL_CHANGE else "up" if change > 0 else "down"
        comment += " " + scene.say(f"gain.{size}")
    return [Bars(bars, scene.say("validation-f1"), span=(0, 1)), Note(comment)]
