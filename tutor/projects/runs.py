"""A run of a learner's program, and what their progress keeps of it."""

from dataclasses import asdict, dataclass
from typing import Literal

import msgspec

from tutor.kit.projects import Project
from tutor.progress.learner import Achievements, Progress

Status = Literal["running", "scored", "failed", "stopped", "unreadable"]


@dataclass(frozen=True)
class ProjectRun:
    """Every text in it but the code is safe to print."""

    code: str
    started: float
    status: Status = "running"
    synthetic: bool = False
    curve: tuple[float, ...] = ()  # the score of each set of predictions
    seconds: float = 0.0  # of processor time, up to the last predictions
    passed: bool = False
    symptoms: tuple[str, ...] = ()  # the engine's, or the ids of the project's mistakes
    problem: str = ""  # why it has no score, unless a symptom says so
    line: int = 0  # where that problem is
    printed: str = ""
    tallies: str = ""  # packed, for comparing it with another run

    @property
    def score(self) -> float | None:
        """That of the last predictions, if the program ran to its end."""
        return self.curve[-1] if self.status == "scored" and self.curve else None


@dataclass(frozen=True)
class Look:
    """A score on the test split."""

    started: float  # names the run whose code it was
    synthetic: bool
    score: float


def kept_runs(learner: Achievements, key: str) -> list[ProjectRun]:
    """Oldest first."""
    entries = learner.ledger.find(key, "project-run")
    return [msgspec.convert(entry.value, ProjectRun) for entry in entries]


def kept_looks(learner: Achievements, key: str, synthetic: bool) -> list[Look]:
    looks = (msgspec.convert(entry.value, Look) for entry in learner.ledger.find(key, "look"))
    return [look for look in looks if look.synthetic == synthetic]


def best_run(project: Project, runs: list[ProjectRun], synthetic: bool) -> ProjectRun | None:
    scored = [run for run in runs if run.score is not None and run.synthetic == synthetic]
    return max(reversed(scored), key=lambda run: project.gain(0, run.curve[-1]), default=None)


def keep_run(progress: Progress, key: str, run: ProjectRun) -> None:
    if run.status != "unreadable":
        progress.add_result(key, "project-run", asdict(run))
    if run.status in ("scored", "failed"):
        progress.add_try(key, passed=run.passed, code=run.code)


def keep_look(progress: Progress, key: str, run: ProjectRun) -> None:
    """`run` is on the test split. Without a score, it has shown nothing."""
    if run.score is not None:
        progress.add_result(key, "look", asdict(Look(run.started, run.synthetic, run.score)))
