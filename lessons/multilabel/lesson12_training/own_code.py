"""The learner's exercises at work: three that train the model, and three that score it."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np

from tutor.kit import Drawable, InputError, LabContext, Note, Scene, Table, number
from tutor.kit.classifier import Counts

from ..lab.history import curves
from ..lab.results import Results, results_of

if TYPE_CHECKING:
    from tutor.kit.first_model import BatchResult, Plan

TRAINING_EXERCISES = ("masked-mean", "forward", "training-step")
MAX_PADDED_BATCH = 60_000_000  # floats; a step holds about five tensors of this size
MAX_PADDED_RUN = 12_000_000_000  # floats over all steps, which the sandbox's time limit allows
# No threshold tells larger scores apart, and the textbook sigmoid would overflow on some.
_LARGEST_SCORE = 30


def ask_trainer(scene: Scene) -> str:
    return scene.choice("trainer", ("fast", "exercises"))


def train_with_exercises(context: LabContext, plan: "Plan") -> Iterator["BatchResult"]:
    epochs, lengths = list(plan.epochs()), np.array([len(ids) for ids in plan.texts])
    sizes = [
        len(rows) * int(lengths[rows].max()) * plan.settings.dim
        for batches in epochs
        for rows in batches
    ]
    if max(sizes) > MAX_PADDED_BATCH:
        raise InputError(context.say("batch-too-large", size=max(sizes), most=MAX_PADDED_BATCH))
    if sum(sizes) > MAX_PADDED_RUN:
        raise InputError(context.say("run-too-long", size=sum(sizes), most=MAX_PADDED_RUN))
    plain = {
        "start": list(plan.start),
        "texts": list(plan.texts),
        "targets": plan.targets,
        "yes_weights": plan.loss.yes_weights,
        "learning_rate": plan.settings.learning_rate,
        "batch_size": plan.settings.batch_size,
        "orders": [np.concatenate(batches) for batches in epochs],
    }
    probe = Path(__file__).with_name("padded.py")
    return context.code.stream(TRAINING_EXERCISES, probe, "train", plain)


def your_code(scene: Scene) -> list[Drawable]:
    trainer = Note(scene.say(f"trained-by.{ask_trainer(scene)}"))
    if not scene.started.finished:
        return curves(scene)
    results = results_of(scene.trained)
    reference = results.sweep[results.threshold]
    counts, f1s, score = _score_with_exercises(scene, results)
    rows = [
        ("decide", "labels-given", counts.predicted.sum(), reference.predicted.sum(), ",d"),
        ("prf", "mean-f1", fmean(f1s), reference.macro_f1, ".4f"),
        ("weighted_f1", "weighted-f1", score, reference.weighted_f1, ".4f"),
    ]
    table = Table(
        [scene.say(key) for key in ("function", "measure", "by-exercises", "by-library")],
        [
            (function, scene.say(measure), number(ours, style), number(theirs, style))
            for function, measure, ours, theirs, style in rows
        ],
    )
    if all(np.isclose(ours, theirs, atol=1e-4) for *_, ours, theirs, _style in rows):
        return [table, Note(scene.say("scores-agree"), "good"), trainer]
    return [table, Note(scene.say("scores-differ"), "warning"), trainer]


def _score_with_exercises(scene: Scene, results: Results) -> tuple[Counts, list[float], float]:
    rows = results.scores.clip(-_LARGEST_SCORE, _LARGEST_SCORE).tolist()
    decisions = scene.code.map("sigmoid", "decide", [(row, results.threshold) for row in rows])
    counts = Counts.of(np.array(decisions, dtype=bool), results.targets)
    triples = np.stack([counts.true_positives, counts.predicted, counts.actual], axis=1)
    # The textbook `prf` divides by both counts. The lesson on floats mends that; here F1 is 0.
    defined = triples[:, 1:].all(axis=1)
    f1s = np.zeros(len(triples))
    f1s[defined] = [rates[2] for rates in scene.code.map("prf", "prf", triples[defined].tolist())]
    [score] = scene.code.map("weighted-f1", "weighted_f1", [(f1s.tolist(), counts.actual.tolist())])
    return counts, f1s.tolist(), float(score)
