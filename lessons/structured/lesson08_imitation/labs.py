from collections.abc import Iterator
from math import sqrt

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
    Tone,
    Update,
)

from ..models.clues import LEVELS
from ..models.reporting import CORPUS, METHODS, in_percent, in_points, lead_in_points, percent_span

TONES: tuple[Tone, ...] = ("accent", "second")  # as the curves have them


def settings(scene: Scene) -> Settings:
    return {
        "clues": scene.choice("clues", LEVELS, start="spelling"),
        "slips": scene.slider("slips", 0, 30, step=10, start=0) / 100,
        "rounds": scene.slider("rounds", 2, 6, step=1, start=5),
        "seed": scene.stepper("seed", 9),
    }


def train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    from ..corpus import ud_french
    from ..models.imitation import train_both

    yield from train_both(ud_french.load(), **chosen)


def race(scene: Scene) -> list[Drawable]:
    settings(scene)
    run = scene.started
    if not run.points:
        return []
    latest = run.points[-1]
    said = scene.say("live", **latest)
    if run.finished:
        lead = lead_in_points(latest["dagger"], latest["cloning"])
        spread = in_points(run.facts["spread"])
        verdict = "draw" if abs(lead) <= spread else "dagger-wins" if lead > 0 else "cloning-wins"
        said += "\n" + scene.say(verdict, lead=abs(lead), spread=spread)
    curves = [Series(scene.say(name), in_percent(run.curve("round", name))) for name in METHODS]
    return [
        Plot(
            curves,
            scene.say("round"),
            scene.say("percent-right"),
            x_span=(1, run.settings["rounds"]),
            y_span=percent_span(curves),
        ),
        Note(said),
    ]


def recovery(scene: Scene) -> list[Drawable]:
    facts = scene.trained.facts

    def chart(state: str) -> Bars:
        shares = {name: facts[name][state] for name in METHODS}
        bars = [
            Bar(scene.say(name), share, scene.say("percent", share=share), tone)
            for (name, share), tone in zip(shares.items(), TONES, strict=True)
        ]
        return Bars(bars, scene.say(state), span=(0, 1))

    cloning, dagger = ((facts[name]["after-wrong"], facts[name]["astray"]) for name in METHODS)
    lead = dagger[0] - cloning[0]
    luck = 2 * sqrt(sum(share * (1 - share) / count for share, count in (cloning, dagger)))
    verdict = (
        "recovers-alike"
        if abs(lead) <= luck
        else "recovers-better"
        if lead > 0
        else "recovers-worse"
    )
    counts = scene.say("astray", **{name: facts[name]["astray"] for name in METHODS})
    return [chart("after-right"), chart("after-wrong"), Note(f"{counts} {scene.say(verdict)}")]


def summary(scene: Scene) -> str:
    return scene.say("summary", **scene.trained.points[-1])


dagger = Lab(settings, train, [race, recovery], summary, ("numpy", "conllu"), CORPUS)
