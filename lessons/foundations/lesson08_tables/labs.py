"""Boosted trees against a network, with a switch for each reason why trees tend to win."""

import math
from collections.abc import Iterator

from tutor.kit import (
    Bar,
    Bars,
    Drawable,
    Lab,
    LabContext,
    Note,
    Plot,
    Run,
    Scene,
    Series,
    Settings,
    Table,
    Tone,
    Update,
    number,
)

TABLES = ("churn", "cancer", "wine", "digits")
SWITCHES = ("jumps", "noise", "rotate")
RIVALS = ("trees", "network")
TONES: tuple[Tone, ...] = ("accent", "second", "muted")
SELDOM = 0.05
RUNS_SHOWN = 8


def settings(scene: Scene) -> Settings:
    table = scene.choice("table", TABLES)
    return {
        "table": table,
        # A real table's labels are what they are.
        "jumps": table == "churn" and scene.toggle("jumps", start=True),
        "noise": scene.toggle("noise"),
        "rotate": scene.toggle("rotate"),
    }


def train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    from threadpoolctl import threadpool_limits

    from ..models import rivals, tables

    parts = tables.prepare(**chosen)
    labels = parts.training.labels.tolist(), parts.test.labels.tolist()
    facts = {
        "rows": sum(len(part.rows) for part in vars(parts).values()),
        "columns": parts.test.rows.shape[1],
        "tested": len(parts.test.rows),
        "baseline": float(context.code.map("baseline", "baseline", [labels])[0]),
    }
    trees, network = (rivals.Rival(model, parts) for model in (rivals.boosting, rivals.network))
    for done in range(1, rivals.ROUNDS + 1):
        # Models this small gain nothing from threads, which stall each other on a busy machine.
        with threadpool_limits(1):
            point = {"round": done, "trees": trees.advance(), "network": network.advance()}
        yield Update(done, rivals.ROUNDS, point, facts)
    by_trees, by_network = trees.right_on_test, network.right_on_test
    results = {
        "trees": float(by_trees.mean()),
        "network": float(by_network.mean()),
        "only_trees": int((by_trees & ~by_network).sum()),
        "only_network": int((by_network & ~by_trees).sum()),
    }
    yield Update(rivals.ROUNDS, rivals.ROUNDS, facts=results)


def chance_of(heads: int, tails: int) -> float:
    """The sign test: how often a fair coin gives a result at least this one-sided."""
    tosses = heads + tails
    ways = sum(math.comb(tosses, count) for count in range(min(heads, tails) + 1))
    return min(1.0, 2 * ways / (1 << tosses))


def winner(run: Run) -> str:
    only_trees, only_network = run.facts["only_trees"], run.facts["only_network"]
    if chance_of(only_trees, only_network) >= SELDOM:
        return "neither"
    return "trees" if only_trees > only_network else "network"


def _headline(scene: Scene, run: Run) -> str:
    return scene.say(f"winner.{winner(run)}", **run.facts)


def _effect(scene: Scene, run: Run) -> str:
    """Against the latest run that differs from this one by a single switch."""
    for other in reversed(scene.earlier):
        for switch in SWITCHES:
            if other.settings == run.settings | {switch: not run.settings[switch]}:
                on, off = (run, other) if run.settings[switch] else (other, run)
                points = {name: 100 * (on.facts[name] - off.facts[name]) for name in RIVALS}
                return scene.say("effect", switch=scene.say(switch), **points)
    return scene.say("flip-one")


def race(scene: Scene) -> list[Drawable]:
    settings(scene)
    run = scene.started
    trees, network = (
        [(at, 100 * share) for at, share in run.curve("round", name)] for name in RIVALS
    )
    series = [Series(scene.say("trees"), trees), Series(scene.say("network"), network, glyph="○")]
    plot = Plot(series, scene.say("round"), scene.say("validation-percent"), (1, run.total))
    if not run.finished:
        return [plot]
    return [plot, Note(f"{_headline(scene, run)}\n{_effect(scene, run)}", "accent")]


def result(scene: Scene) -> list[Drawable]:
    settings(scene)
    run = scene.trained
    bars = [
        Bar(scene.say(name), run.facts[name], number(run.facts[name], ".1%"), tone)
        for name, tone in zip((*RIVALS, "baseline"), TONES, strict=True)
    ]
    evidence = scene.say("unclear" if winner(run) == "neither" else "clear", **run.facts)
    return [
        Note(scene.say(f"about.{run.settings['table']}", **run.facts), "muted"),
        Bars(bars, scene.say("test-accuracy", count=run.facts["tested"]), (0, 1)),
        Note(f"{_headline(scene, run)} {evidence}"),
    ]


def runs(scene: Scene) -> list[Drawable]:
    settings(scene)
    rows = [
        [
            scene.say(f"short.{run.settings['table']}"),
            ", ".join(scene.say(f"short.{name}") for name in SWITCHES if run.settings[name]) or "–",
            *(number(run.facts[name], ".1%") for name in (*RIVALS, "baseline")),
        ]
        for run in [*scene.earlier, scene.trained][-RUNS_SHOWN:]
    ]
    header = [scene.say(name) for name in ("table", "changes", *RIVALS, "baseline")]
    return [Table(header, rows, marked=len(rows) - 1)]


def summary(scene: Scene) -> str:
    run = scene.trained
    return scene.say("summary", table=scene.say(f"table.{run.settings['table']}"), **run.facts)


trees_or_networks = Lab(
    settings, train, (race, result, runs), summary, needs=("torch", "sklearn.ensemble")
)
