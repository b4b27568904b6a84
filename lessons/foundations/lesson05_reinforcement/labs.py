"""Self-play at noughts and crosses, around the learner's own update."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tutor.kit import (
    Column,
    Drawable,
    Lab,
    LabContext,
    Note,
    Plot,
    Row,
    Run,
    Scene,
    Series,
    Settings,
    Span,
    Table,
    Update,
    number,
)

from ..models import noughts
from .boards import grid, learned_values

GAMES = (300, 1000, 3000, 10_000, 30_000, 100_000, 200_000)
RARELY = 0.01  # of the games lost
LOSING_FOR_O = 0.5
CENTRE = 4
RUNS_SHOWN = 8


def settings(scene: Scene) -> Settings:
    return {
        "games": scene.scale("games", GAMES, start=100_000),
        "exploration": scene.slider("exploration", 0.0, 1.0, step=0.1, start=0.7),
        "rate": scene.slider("rate", 0.1, 1.0, step=0.1, start=0.5),
    }


def train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    arguments = chosen["games"], chosen["rate"], chosen["exploration"]
    for report in context.code.stream(
        ["td-update"], Path(noughts.__file__), "self_play", *arguments
    ):
        values = np.array(report.pop("values"))
        facts = {**report, "known": int(np.count_nonzero(values))}
        arrays = {"values": values} if len(values) else {}
        yield Update(report["games"], chosen["games"], report, facts, arrays)


def _conclusion(scene: Scene, run: Run) -> Note:
    facts = run.facts
    if not run.finished:
        return Note(scene.say("so-far", **facts))
    if not facts["losses"]:
        # A random player tries every line of play, so no loss to it means no loss to anyone.
        return Note(scene.say("unbeaten", **facts), "good")
    if facts["losses"] < RARELY:
        return Note(scene.say("nearly", wins=facts["wins"], games=1 / facts["losses"]), "accent")
    return Note(scene.say("weak" if run.settings["exploration"] else "stuck", **facts), "warning")


def progress(scene: Scene) -> list[Drawable]:
    settings(scene)
    run = scene.started
    wins, losses = (
        [(games, 100 * share) for games, share in run.curve("games", name)]
        for name in ("wins", "losses")
    )
    series = [
        Series(scene.say("wins"), wins, tone="good"),
        Series(scene.say("losses"), losses, tone="bad", glyph="×"),
    ]
    plot = Plot(series, scene.say("games"), scene.say("percent-of-games"), (0, run.total), (0, 100))
    return [plot, _conclusion(scene, run)]


def notebook(scene: Scene) -> list[Drawable]:
    settings(scene)
    values = learned_values(scene.trained)
    cornered = noughts.play(noughts.START, 0)
    replies = {square: values[noughts.play(cornered, square)] for square in range(1, 9)}
    safe = [square for square, value in replies.items() if value < LOSING_FOR_O]
    comment = scene.say("centre-only" if safe == [CENTRE] else "unsure", count=len(safe))
    squares = [Span("X", "accent"), *(Span(number(value, "+z.2f")) for value in replies.values())]
    notes = Column([Note(scene.say("page")), Note(comment, "accent")])
    return [Row([grid(squares, scene.say("replies")), notes], (2, 3))]


def runs(scene: Scene) -> list[Drawable]:
    chosen = settings(scene)
    rows = [
        [
            *(number(run.settings[name], ",g") for name in chosen),
            number(run.facts["wins"], ".1%"),
            number(run.facts["losses"], ".2%"),
        ]
        for run in [*scene.earlier, scene.trained][-RUNS_SHOWN:]
    ]
    header = [scene.say(name) for name in (*chosen, "run-wins", "run-losses")]
    return [Table(header, rows, marked=len(rows) - 1)]


def summary(scene: Scene) -> str:
    return scene.say("summary", **scene.trained.facts)


self_play = Lab(settings, train, (progress, notebook, runs), summary)
