from collections.abc import Iterator

from tutor.kit import (
    Bar,
    Bars,
    Drawable,
    Guide,
    Lab,
    LabContext,
    Note,
    Plot,
    Scene,
    Series,
    Settings,
    Table,
    Update,
    number,
)

from ..models.clues import LEVELS
from ..models.reporting import CORPUS, in_percent, in_points, lead_in_points, percent_span

RUNS_SHOWN = 5


def settings(scene: Scene) -> Settings:
    return {
        "clues": scene.choice("clues", LEVELS, start="neighbours"),
        "margin": scene.scale("margin", (0, 5, 10, 20, 50, 100), start=20),
        "epochs": scene.slider("epochs", 1, 15, step=1, start=10),
        "seed": scene.stepper("seed", 9),
    }


def train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    from ..corpus import ud_french
    from ..models.tagging import train_tagger

    yield from train_tagger(ud_french.load(), **chosen)


def learning(scene: Scene) -> list[Drawable]:
    settings(scene)
    run = scene.started
    if not run.points:
        return []
    latest = run.points[-1]
    curves = [
        Series(scene.say("held-out"), in_percent(run.curve("epoch", "held-out"))),
        Series(scene.say("training"), in_percent(run.curve("epoch", "train")), "dotted"),
    ]
    baseline = 100 * run.facts["baseline"]
    return [
        Plot(
            curves,
            scene.say("epoch"),
            scene.say("percent-right"),
            x_span=(0, run.settings["epochs"]),
            y_span=percent_span(curves, baseline),
            y_guides=[Guide(baseline, scene.say("baseline"))],
        ),
        Note(scene.say("live", held_out=latest["held-out"], train=latest["train"])),
    ]


def comparison(scene: Scene) -> list[Drawable]:
    scores = scene.trained.facts["held-out"]
    gain, lead = (lead_in_points(scores["viterbi"], scores[s]) for s in ("baseline", "greedy"))
    new_harder = lead_in_points(scores["seen"], scores["unseen"]) > 0
    bars = [
        Bar(
            scene.say(name),
            scores[name],
            scene.say("percent", share=scores[name]),
            "accent" if name == "viterbi" else "muted",
        )
        for name in ("baseline", "greedy", "viterbi", "seen", "unseen")
    ]
    findings = [
        scene.say(
            "beats-baseline" if gain > 0 else "no-better",
            share=gain / in_points(1 - scores["baseline"]),
        ),
        scene.say("search-helps" if lead > 0 else "search-no-help", points=lead),
        scene.say("new-harder" if new_harder else "new-no-harder"),
    ]
    return [Bars(bars, scene.say("held-out-words"), span=(0, 1)), Note(" ".join(findings))]


def errors(scene: Scene) -> list[Drawable]:
    rows = [
        [right, guess, number(count), ", ".join(words)]
        for right, guess, count, words in scene.trained.facts["confusions"]
    ]
    header = [*map(scene.say, ("expert", "model", "count", "such-as"))]
    return [Table(header, rows, scene.say("confusions"))]


def runs(scene: Scene) -> list[Drawable]:
    settings(scene)
    latest = scene.trained
    shown = [run for run in (*scene.earlier, latest) if run.synthetic == latest.synthetic]
    shown = shown[-RUNS_SHOWN:]
    scores = [run.facts["held-out"]["viterbi"] for run in shown]
    numbers = ("margin", "epochs", "seed")
    rows = [
        [
            scene.say(f"clues.{run.settings['clues']}"),
            *(number(run.settings[name]) for name in numbers),
            scene.say("percent", share=score),
        ]
        for run, score in zip(shown, scores, strict=True)
    ]
    header = [*map(scene.say, ("clues", *numbers, "held-out"))]
    advice = "best-run" if len(shown) > 1 else "one-run"
    return [
        Table(header, rows, marked=scores.index(max(scores))),
        Note(scene.say(advice, points=100 * latest.facts["held-out"]["spread"])),
    ]


def summary(scene: Scene) -> str:
    scores = scene.trained.facts["held-out"]
    return scene.say("summary", accuracy=scores["viterbi"], baseline=scores["baseline"])


tagging = Lab(
    settings, train, [learning, comparison, errors, runs], summary, ("numpy", "conllu"), CORPUS
)
