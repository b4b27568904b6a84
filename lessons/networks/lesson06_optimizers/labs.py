"""Few examples and a deep network: every setting of the lesson shows in the curves."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tutor.kit import (
    Drawable,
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

from ..models.digits import CLASSES, shuffled_batches, splits

EXAMPLES, EPOCHS, RUNS_SHOWN = 300, 40, 5
GUESSING = math.log(CLASSES)


def _descent(scene: Scene) -> Settings:
    return {
        "optimizer": scene.choice("optimizer", ("sgd", "momentum", "adam")),
        "rate": scene.scale("rate", (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0), start=0.003),
        "start": scene.scale("start", (0.0, 0.1, 1.0, 3.0, 10.0), start=1.0),
    }


def _regularisation(scene: Scene) -> Settings:
    return {
        "decay": scene.scale("decay", (0.0, 0.01, 0.1, 0.3, 1.0), start=0.0),
        "dropout": scene.scale("dropout", (0.0, 0.1, 0.2, 0.5, 0.8), start=0.0),
        "seed": scene.stepper("seed", 9),
    }


def settings(scene: Scene) -> Settings:
    return _descent(scene) | _regularisation(scene)


def train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    random = np.random.default_rng(0)
    plan = chosen | {
        "train": [array[:EXAMPLES] for array in splits()["train"]],
        "validation": splits()["validation"],
        "epochs": [shuffled_batches(EXAMPLES, random) for _ in range(EPOCHS)],
    }
    probe = Path(__file__).with_name("deep_network.py")
    for epoch, point in enumerate(
        context.code.stream(("adam-step", "dropout"), probe, "train", plan), 1
    ):
        finite = all(map(math.isfinite, point.values()))
        kept = {"epoch": epoch, **point} if finite else {}
        yield Update(epoch, EPOCHS, kept, {"overflowed": not finite})


def summary(scene: Scene) -> str:
    run = scene.started
    if run.facts["overflowed"]:
        return scene.say("overflowed")
    return scene.say("reached", **run.points[-1])


def _outcome(scene: Scene) -> str:
    last, best = scene.trained.points[-1], min(p["validation"] for p in scene.trained.points)
    if last["train"] > 0.95 * GUESSING:
        return "guessing"
    if last["train"] > 0.2:
        return "underfit"
    if last["validation"] > GUESSING:
        return "overconfident"
    return "overfit" if last["validation"] > 1.1 * best else "fit"


def _curves(scene: Scene) -> list[Drawable]:
    run = scene.started
    curves = [
        Series(scene.say("split.validation"), run.curve("epoch", "validation")),
        Series(scene.say("split.train"), run.curve("epoch", "train"), "dotted"),
    ]
    told = summary(scene)
    if run.finished and not run.facts["overflowed"]:
        told += " " + scene.say(f"outcome.{_outcome(scene)}")
    highest = max((y for curve in curves for _x, y in curve.points), default=1)
    return [
        Plot(curves, scene.say("epoch"), scene.say("loss"), (0, EPOCHS), (0, highest)),
        Note(told),
    ]


def descent(scene: Scene) -> list[Drawable]:
    _descent(scene)
    return _curves(scene)


def regularisation(scene: Scene) -> list[Drawable]:
    _regularisation(scene)
    return _curves(scene)


def runs(scene: Scene) -> list[Drawable]:
    numbers = ("rate", "start", "decay", "dropout", "seed")
    rows = [
        [
            scene.say(f"optimizer.{run.settings['optimizer']}"),
            *(number(run.settings[name], "g") for name in numbers),
            "∞" if run.facts["overflowed"] else number(run.points[-1]["validation"], ".3f"),
        ]
        for run in (*scene.earlier, scene.trained)[-RUNS_SHOWN:]
    ]
    header = [scene.say(f"column.{name}") for name in ("optimizer", *numbers, "loss")]
    return [Table(header, rows, scene.say("last-runs"), marked=len(rows) - 1)]


tuning = Lab(settings, train, [descent, regularisation, runs], summary, ("numpy",))
