"""A mark for each learner and task, from code that is run again."""

import os
from dataclasses import dataclass
from pathlib import Path

from tutor.checking import Checker
from tutor.classroom.assignment import Assignment
from tutor.classroom.standings import recheck
from tutor.course.model import Step
from tutor.course.syntax import MAX_CHARACTERS
from tutor.errors import InputError, cannot_write
from tutor.files import keep_private
from tutor.progress import Record
from tutor.progress.learner import Achievements
from tutor.sandbox import Sandboxes
from tutor.steps.question import QuestionStep

SEED = ".seed"


@dataclass(frozen=True)
class Marks:
    name: str
    earned: dict[str, float | None]  # by key; None where code could not be run safely
    rejected: list[str]  # recorded as passed, but the code fails
    late: int
    revealed: int

    @property
    def total(self) -> float | None:
        known = [marks for marks in self.earned.values() if marks is not None]
        return sum(known) if len(known) == len(self.earned) else None


def secret_seed(folder: Path) -> str:
    """Kept, so that marking twice gives the same marks, and for the teacher's eyes only."""
    path = folder / SEED
    try:
        if not path.exists():
            keep_private(path, os.urandom(16).hex().encode())
        return path.read_bytes().hex()
    except OSError as error:
        raise cannot_write(path, error.strerror) from error


class Marker:
    """Without sandboxes, no handed-in code is run."""

    def __init__(
        self, assignment: Assignment, steps: list[Step], sandboxes: Sandboxes | None, seed: str
    ) -> None:
        self._assignment, self._steps, self._sandboxes = assignment, steps, sandboxes
        self._checker = Checker(sandboxes, seed) if sandboxes else None

    def mark(self, name: str, learner: Achievements) -> Marks:
        earned: dict[str, float | None] = {}
        rejected, late, revealed = [], 0, 0
        for step in self._steps:
            task, record = self._assignment.work[step.key], learner.record(step.key)
            revealed += record.revealed
            if (passed_at := task.passed_at(record)) is None:
                earned[step.key] = 0.0
                continue
            is_right = self._is_right(step, record)
            earned[step.key] = None if is_right is None else task.marks * is_right
            late += is_right is not False and self._assignment.is_late(passed_at)
            if is_right is False and step.is_task:
                rejected.append(step.id)
        return Marks(name, earned, rejected, late, revealed)

    def _is_right(self, step: Step, record: Record) -> bool | None:
        if step.kind == "exercise":
            return recheck(self._checker, step, record)
        if step.kind == "project":
            return self._rerun(step, record.solution or "")
        # A question can be tried until it is right, so only the first answer counts.
        first = record.ledger.find(step.key, "try")[0]
        if isinstance(step, QuestionStep) and "option" in first.value:
            return bool(first.value["option"] == [each.right for each in step.options].index(True))
        return bool(first.value["passed"]) and not record.revealed

    def _rerun(self, step: Step, code: str) -> bool | None:
        from tutor.projects.running import load_data, run_project

        if self._sandboxes is None:
            return None
        if not 0 < len(code) <= MAX_CHARACTERS:
            return False
        data = load_data(step)
        try:
            return run_project(step, code, self._sandboxes, data=data).passed
        except InputError:  # it was not judged, which must not cost the others their marks
            return None
