"""The lab's settings, and the views that tell whether changing one did any good."""

from statistics import fmean

from tutor.kit import Bar, Bars, Drawable, Note, Run, Scene, Series, Settings
from tutor.kit.classifier import Hyperparameters

from ..lab.history import diverged, f1_plot, outcome
from ..lab.results import rate, results_so_far

STOPS: dict[str, tuple[float, ...]] = {
    "learning_rate": (0.001, 0.003, 0.01, 0.02, 0.05, 0.1, 0.3, 1.0, 3.0, 10.0),
    "epochs": (1, 2, 3, 5, 10, 15, 20, 30, 50, 100, 200),
    "batch_size": (1, 4, 16, 32, 64, 128, 256, 512, 1024, 2048),
    "dim": (1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048),
    "label_weights": (0.0, 0.25, 0.5, 0.75, 1.0),
    "seed": tuple(range(10)),
}
OVERLAID_RUNS = 2  # with more, the curves cannot be told apart at 80×24


def ask_settings(scene: Scene) -> Settings:
    defaults = vars(Hyperparameters())
    return {name: scene.scale(name, stops, start=defaults[name]) for name, stops in STOPS.items()}


def ask_seeds(scene: Scene) -> int:
    return scene.scale("seeds", (1, 3, 5, 10), start=1)


def describe(scene: Scene, run: Run, names: list[str]) -> str:
    return ", ".join(scene.say(f"short.{name}", value=run.settings[name]) for name in names)


def settings(scene: Scene) -> list[Drawable]:
    ask_settings(scene)
    run = results_so_far(scene).run
    earlier = _comparable(scene, run)
    series = [Series(_legend(scene.say("this-run"), run), _f1s(run))]
    for other in earlier:
        changes = describe(scene, other, _differences(run, other))
        series.append(Series(_legend(changes, other), _f1s(other), "dotted"))
    shown: list[Drawable] = [f1_plot(scene, run, series)]
    if run.finished and diverged(run):
        shown.append(outcome(scene, run))
    elif not earlier:
        shown.append(Note(scene.say("change-one"), "muted"))
    return shown


def seeds(scene: Scene) -> list[Drawable]:
    ask_seeds(scene)
    run = results_so_far(scene).run
    f1s = [_f1(run), *run.facts.get("other_seeds", ())]
    bars = [
        Bar(scene.say("short.seed", value=seed), f1, rate(f1))
        for seed, f1 in enumerate(f1s, run.settings["seed"])
    ]
    chart = Bars(bars, scene.say("validation-f1"), span=(0, 1))
    if len(f1s) == 1:
        return [chart, Note(scene.say("one-seed"))]
    spread = max(f1s) - min(f1s)
    shown: list[Drawable] = [chart, Note(scene.say("spread", mean=fmean(f1s), spread=spread))]
    for other in _comparable(scene, run)[:1]:
        key = "within-noise" if abs(_f1(other) - fmean(f1s)) <= spread else "beyond-noise"
        changes = describe(scene, other, _differences(run, other))
        shown.append(Note(scene.say(key, changes=changes, f1=_f1(other))))
    return shown


def _comparable(scene: Scene, run: Run) -> list[Run]:
    """The latest runs on the same corpus with other settings, newest first."""
    distinct: dict[tuple[float, ...], Run] = {}
    for other in reversed(scene.earlier):
        if other.synthetic == run.synthetic and _differences(run, other):
            distinct.setdefault(tuple(other.settings[name] for name in STOPS), other)
    return list(distinct.values())[:OVERLAID_RUNS]


def _differences(run: Run, other: Run) -> list[str]:
    return [name for name in STOPS if run.settings[name] != other.settings[name]]


def _f1(run: Run) -> float:
    return float(run.facts["kept"]["validation_f1"])


def _f1s(run: Run) -> list[tuple[float, float]]:
    return run.curve("epoch", "validation_f1")


def _legend(name: str, run: Run) -> str:
    return f"{rate(_f1(run))} {name}"
