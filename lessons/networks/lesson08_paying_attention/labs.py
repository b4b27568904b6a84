from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase

from tutor.kit import (
    Bar,
    Bars,
    Drawable,
    Lab,
    LabContext,
    Note,
    Plot,
    Scene,
    Series,
    Settings,
    Update,
)


def settings(scene: Scene) -> Settings:
    return {
        "pairs": scene.slider("pairs", 2, 8, step=1, start=8),
        "steps": scene.scale("steps", (60, 300, 1500, 6000), start=300),
        "seed": scene.stepper("seed", 9),
    }


def train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    probe = Path(__file__).with_name("look_up.py")
    arguments = chosen["pairs"], chosen["steps"], chosen["seed"]
    for point, facts in context.code.stream(["attention"], probe, "race", *arguments):
        yield Update(point["step"], chosen["steps"], point, facts)


def race(scene: Scene) -> list[Drawable]:
    settings(scene)
    run = scene.started
    curves = [
        Series(
            scene.say(name, size=run.facts["sizes"][name]),
            [(step, 100 * share) for step, share in run.curve("step", name)],
        )
        for name in ("with", "without")
    ]
    plot = Plot(curves, scene.say("step"), scene.say("percent-right"), (0, run.total), (0, 100))
    return [plot, Note(summary(scene))]


def weights(scene: Scene) -> list[Drawable]:
    facts = scene.started.facts
    index = scene.stepper("list", len(facts["after"])) - 1
    shares = facts[scene.choice("moment", ("after", "before"))][index]
    letters, digits, [asked] = (
        facts["lists"][key][index] for key in ("letters", "digits", "asked")
    )
    bars = [
        Bar(
            f"{ascii_uppercase[letter]} {digit}",
            share,
            scene.say("percent", share=share),
            "accent" if letter == asked else "muted",
        )
        for letter, digit, share in zip(letters, digits, shares, strict=True)
    ]
    return [Bars(bars, scene.say("asked", letter=ascii_uppercase[asked]), span=(0, 1))]


def summary(scene: Scene) -> str:
    latest = scene.started.points[-1]
    return scene.say("summary", attention=latest["with"], plain=latest["without"])


look_up = Lab(settings, train, [race, weights], summary)
