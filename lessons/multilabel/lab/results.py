"""What a run's arrays say about its model."""

import json
from dataclasses import dataclass
from functools import cached_property

from tutor.kit import Run, Scene, number
from tutor.kit.classifier import (
    THRESHOLDS,
    Counts,
    Flags,
    Floats,
    LinearModel,
    decide,
    from_bytes,
    sweep,
)

from ..corpus.morfitt import specialty_name


@dataclass(frozen=True)
class Results:
    """The epoch that a run keeps, on the validation split. The last two wait for its end."""

    run: Run

    @property
    def names(self) -> list[str]:
        return [specialty_name(label) for label in self.run.facts["labels"]]

    @property
    def threshold(self) -> float:
        return float(self.run.facts["kept"]["threshold"])

    @property
    def scores(self) -> Floats:
        return self.run.arrays["scores"]

    @property
    def targets(self) -> Flags:
        return self.run.arrays["targets"]

    def decisions(self, threshold: float) -> Flags:
        return decide(self.scores, threshold, at_least_one=self.run.facts["at_least_one"])

    @cached_property
    def sweep(self) -> dict[float, Counts]:
        counts = sweep(self.scores, self.targets, at_least_one=self.run.facts["at_least_one"])
        return dict(zip(THRESHOLDS.tolist(), counts, strict=True))

    @cached_property
    def model(self) -> LinearModel:
        return from_bytes(self.run.arrays["model"].tobytes())

    @cached_property
    def texts(self) -> list[str]:
        return list(json.loads(self.run.arrays["texts"].tobytes()))


_latest: list[Results] = []


def results_of(run: Run) -> Results:
    """Every key press redraws, so what was worked out for the latest run is kept."""
    results = next((each for each in _latest if each.run is run), None) or Results(run)
    _latest[:] = [results]
    return results


def results_so_far(scene: Scene) -> Results:
    run = scene.started
    return results_of(run if "scores" in run.arrays else scene.trained)


def ask_threshold(scene: Scene, results: Results) -> float:
    return scene.slider("threshold", 0.01, 0.99, step=0.01, start=results.threshold)


def ask_label(scene: Scene, results: Results) -> int:
    names = dict(zip(results.run.facts["labels"], results.names, strict=True))
    return list(names).index(scene.choice("label", list(names), show=names.__getitem__))


def rate(value: float) -> str:
    return number(value, ".3f")
