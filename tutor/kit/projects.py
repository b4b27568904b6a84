"""What a project's folder is written with. See docs/projects.md."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray

# (predictions, answers) -> the id of a `### mistake`, or None.
Symptom = Callable[[list[Any], list[Any]], str | None]


@dataclass(frozen=True)
class Holdout:
    """Examples to be scored on. All of it is lists, numbers and strings."""

    # All that enters the sandbox: the arguments of the learner's function, or of the probe.
    inputs: Sequence[Any]
    # One for each example. They stay outside.
    answers: list[Any]
    # Predictions must be shaped like this; by default, like the answers.
    shape_of: list[Any] | None = None


@dataclass(frozen=True)
class Goals:
    """Scores on validation, for one corpus."""

    # The first passes, and each is harder than the one before.
    marks: tuple[float, ...]
    best: float | None = None  # the course's own
    # What each idea scored when tried. Its text is `idea.NAME` in the lesson's words.
    ideas: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class ProjectData:
    validation: Holdout
    test: Holdout
    goals: Goals
    labels: Sequence[str] = ()  # names what `by_label` returns
    synthetic: bool = False  # it stands in for the project's corpus


@dataclass(frozen=True)
class Project:
    """The `PROJECT` of `project.py`."""

    # What the learner must define. Without a `probe.py`, the first is called with the inputs.
    functions: tuple[str, ...]
    # Called for each run, so it should cache whatever is slow.
    data: Callable[[], ProjectData]
    # These three are the functions of `scoring.py`. `tally(predictions, answers)` has a row of
    # numbers for each example, and the others take the sum of any such rows.
    tally: Callable[[list[Any], list[Any]], "NDArray[Any]"]
    score: Callable[["NDArray[Any]"], float]
    by_label: Callable[["NDArray[Any]"], Sequence[float]] | None = None
    lower_is_better: bool = False
    # Why predictions of the right shape cannot be scored; why they score too little.
    refuse: Symptom | None = None
    diagnose: Symptom | None = None
    # The exercises whose solutions, the learner's where they have one, come before `starter.py`.
    assembled_from: tuple[str, ...] = ()
    seconds: float = 300.0  # of processor time
    # Slow imports that the sandbox loads while the learner reads.
    needs: tuple[str, ...] = ()
    corpus: str = ""

    def reaches(self, score: float, mark: float) -> bool:
        return score <= mark if self.lower_is_better else score >= mark

    def gain(self, before: float, after: float) -> float:
        """Positive when `after` is the better score."""
        return before - after if self.lower_is_better else after - before
