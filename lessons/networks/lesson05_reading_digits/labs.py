"""The learner's autograd reads digits, alone and then beside PyTorch."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from tutor.kit import (
    Drawable,
    Lab,
    LabContext,
    Note,
    Plot,
    Row,
    Scene,
    Series,
    Settings,
    Update,
)

from ..models.digits import (
    PARAMETERS,
    Array,
    accuracy,
    hidden_outputs,
    initial_parameters,
    scores,
    shuffled_batches,
    splits,
)
from .pictures import opinion, picture

EXERCISES = (
    "linear-layer",
    "two-layers",
    "stable-softmax",
    "softmax-loss",
    "matmul-relu",
    "bias-backward",
    "backward-pass",
    "descend",
)
EPOCHS, HIDDEN, RATE = 40, 128, 0.5
SAME_CURVE = 1e-6


def settings(scene: Scene) -> Settings:
    return {
        "hidden": scene.scale("hidden", (2, 4, 8, 16, 32, 64, 128), start=HIDDEN),
        "rate": scene.scale("rate", (0.001, 0.01, 0.1, 0.5, 1.0, 3.0), start=RATE),
        "seed": scene.stepper("seed", 9),
    }


def _plan(hidden: int, rate: float, seed: int) -> dict[str, Any]:
    random, data = np.random.default_rng(seed), splits()
    return {
        "start": initial_parameters(hidden, random),
        "epochs": [shuffled_batches(len(data["train"][1]), random) for _ in range(EPOCHS)],
        "train": data["train"],
        "validation": data["validation"],
        "rate": rate,
    }


def _own_epochs(context: LabContext, plan: dict[str, Any]) -> Iterator[tuple[float, list[Array]]]:
    return context.code.stream(EXERCISES, Path(__file__).with_name("own_network.py"), "train", plan)


def train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    plan = _plan(**chosen)
    for epoch, (_loss, arrays) in enumerate(_own_epochs(context, plan)):
        parameters = dict(zip(PARAMETERS, arrays, strict=True))
        point = {split: accuracy(*splits()[split], parameters) for split in ("train", "validation")}
        kept = parameters if epoch == EPOCHS else {}
        yield Update(epoch, EPOCHS, {"epoch": epoch, **point}, arrays=kept)


def summary(scene: Scene) -> str:
    return scene.say("right-so-far", **scene.started.points[-1])


def learning(scene: Scene) -> list[Drawable]:
    settings(scene)
    curves = [
        Series(
            scene.say(f"split.{split}"),
            [(epoch, 100 * share) for epoch, share in scene.started.curve("epoch", split)],
            "dotted" if split == "train" else "line",
        )
        for split in ("validation", "train")
    ]
    # The first point is blind guessing, and would flatten all that follows.
    lowest = min((y for curve in curves for _x, y in curve.points[1:]), default=0)
    span = (min(lowest // 10 * 10, 90), 100)
    plot = Plot(curves, scene.say("epoch"), scene.say("percent-digits"), (0, EPOCHS), span)
    return [plot, Note(summary(scene))]


def errors(scene: Scene) -> list[Drawable]:
    pixels, labels = splits()["validation"]
    guesses = scores(pixels, scene.trained.arrays).argmax(axis=1)
    wrong = np.flatnonzero(guesses != labels)
    if not len(wrong):
        return [Note(scene.say("no-errors"), "good")]
    at = wrong[scene.stepper("error", len(wrong)) - 1]
    title = scene.say("misread", digit=int(labels[at]), guess=int(guesses[at]))
    return [Row([picture(pixels[at], title), opinion(scene, pixels[at])])]


def units(scene: Scene) -> list[Drawable]:
    parameters = scene.trained.arrays
    pixels, _labels = splits()["train"]
    outputs = hidden_outputs(pixels, parameters)
    unit = np.argsort(-outputs.mean(axis=0))[scene.stepper("unit", outputs.shape[1]) - 1]
    if not outputs[:, unit].any():
        return [Note(scene.say("dead-unit"), "warning")]
    weights = parameters["w1"][:, unit] / np.abs(parameters["w1"][:, unit]).max()
    pictures = [
        picture(weights.clip(min=0), scene.say("excites")),
        picture((-weights).clip(min=0), scene.say("calms")),
        picture(pixels[outputs[:, unit].argmax()], scene.say("favourite")),
    ]
    return [Row(pictures), Note(scene.say("active", share=float((outputs[:, unit] > 0).mean())))]


digits = Lab(settings, train, [learning, errors, units], summary, ("numpy",))


def seed_only(scene: Scene) -> Settings:
    return {"seed": scene.stepper("seed", 9)}


def train_both(context: LabContext, chosen: Settings) -> Iterator[Update]:
    from .torch_network import validation_losses

    plan = _plan(HIDDEN, RATE, chosen["seed"])
    both = zip(_own_epochs(context, plan), validation_losses(plan), strict=True)
    for epoch, ((own, _arrays), torch) in enumerate(both):
        yield Update(epoch, EPOCHS, {"epoch": epoch, "own": own, "torch": torch})


def comparison(scene: Scene) -> str:
    gap = max(abs(point["own"] - point["torch"]) for point in scene.started.points)
    return scene.say("same-curve" if gap < SAME_CURVE else "curves-part", gap=gap)


def both_curves(scene: Scene) -> list[Drawable]:
    seed_only(scene)
    curves = [
        Series(scene.say("by-own"), scene.started.curve("epoch", "own")),
        Series("PyTorch", scene.started.curve("epoch", "torch")[::2], "points", glyph="○"),
    ]
    plot = Plot(curves, scene.say("epoch"), scene.say("validation-loss"), (0, EPOCHS), (0, 1))
    return [plot, Note(comparison(scene))]


digits_in_torch = Lab(seed_only, train_both, [both_curves], comparison, ("numpy", "torch"))
