"""What the labs of the window network and of the transformer share."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tutor.kit import (
    Drawable,
    Guide,
    LabContext,
    Note,
    Passage,
    Plot,
    Scene,
    Series,
    Settings,
    Span,
    Table,
    Update,
    number,
)

from .characters import ALPHABET, LEAD, decode, encode, load_text
from .counting import rival_bits

NETWORKS = Path(__file__).with_name("character_networks.py")
PROMPT = "les résultats "
LEVEL = 0.01  # bits: a smaller gap does not show in two decimals
RUNS_SHOWN = 5


def train_network(
    context: LabContext, function: str, exercises: Sequence[str], chosen: Settings
) -> Iterator[Update]:
    text, steps = load_text(), chosen["steps"]
    yield Update(0, steps, facts={"synthetic": text.synthetic, "counting": rival_bits(text)})
    plan = chosen | {
        "train": text.train,
        "validation": text.validation,
        "lead": LEAD,
        "symbols": len(ALPHABET),
        "prompt": encode(PROMPT).tolist(),
    }
    samples: list[tuple[int, float, str]] = []
    for report in context.code.stream(("bits", "sample", *exercises), NETWORKS, function, plan):
        facts: Settings = {}
        arrays = {}
        if "written" in report:
            samples = [
                *samples,
                (report["step"], report["validation"], decode(report.pop("written"))),
            ]
            facts = {"samples": samples, "bits": report["validation"]}
        if "weights" in report:
            arrays["weights"] = report.pop("weights")
            facts["parameters"] = len(arrays["weights"])
        yield Update(report["step"], steps, report, facts, arrays)


def learning_curves(scene: Scene) -> list[Drawable]:
    run = scene.started
    # The steep fall at the start would flatten the rest.
    training, validation = (
        [(step, bits) for step, bits in run.curve("step", name) if step >= 0.03 * run.total]
        for name in ("training", "validation")
    )
    if not training:
        return []
    counting = run.facts["counting"]
    plot = Plot(
        [
            Series(scene.say("training"), training),
            Series(scene.say("validation"), validation, "points"),
        ],
        scene.say("step"),
        scene.say("bits"),
        x_span=(0, run.total),
        y_guides=[Guide(counting, scene.say("five-gram"))],
    )
    if not run.finished:
        return [plot, Note(scene.say("so-far", bits=training[-1][1], counting=counting))]
    lead = counting - run.facts["bits"]
    verdict = "level" if abs(lead) < LEVEL else "network-wins" if lead > 0 else "counting-wins"
    return [plot, Note(scene.say(verdict, bits=run.facts["bits"], counting=counting))]


def writing(scene: Scene) -> list[Drawable]:
    return [
        Passage([Span(text)], scene.say("after-steps", steps=step, bits=bits))
        for step, bits, text in scene.started.facts.get("samples", ())
    ]


def table_of_runs(scene: Scene, names: Sequence[str]) -> list[Drawable]:
    latest = scene.trained
    runs = [run for run in (*scene.earlier, latest) if run.synthetic == latest.synthetic]
    runs = runs[-RUNS_SHOWN:]
    scores = [run.facts["bits"] for run in runs]
    rows = [
        [
            *(_shown(run.settings[name]) for name in names),
            number(run.facts["parameters"], ",d"),
            number(run.facts["bits"], ".2f"),
        ]
        for run in runs
    ]
    header = [scene.say(name) for name in (*names, "parameters", "bits")]
    return [Table(header, rows, marked=scores.index(min(scores)))]


def _shown(setting: int) -> str:
    if isinstance(setting, bool):
        return "✓" if setting else "–"
    return number(setting, ",d")


def summary(scene: Scene) -> str:
    facts = scene.trained.facts
    return scene.say("summary", bits=facts["bits"], counting=facts["counting"])
