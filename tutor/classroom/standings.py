"""Where each learner stands. Only counts and ids leave a handed-in file."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.checking import Checker
from tutor.course.catalogue import Catalogue
from tutor.course.model import Step
from tutor.course.syntax import MAX_CHARACTERS
from tutor.progress import Record
from tutor.progress.learner import Achievements
from tutor.steps.exercise import ExerciseStep

# The first three are recorded passes: rechecked and right, not rechecked, rechecked and wrong.
Status = Literal["confirmed", "unconfirmed", "rejected", "started", "untouched"]
_COURSE_ID = re.compile(r"[\w-]{1,40}(?=/)")


@dataclass(frozen=True)
class Work:
    """One learner on one exercise."""

    step: Step
    status: Status
    tries: int
    hints: int
    revealed: bool
    mistakes: tuple[str, ...]


@dataclass(frozen=True)
class Standing:
    name: str
    place: Step | None
    work: dict[str, Work]  # by the exercise's key
    unplaced: set[str]  # the courses of the tasks that were tried and are not here


@dataclass(frozen=True)
class Tally:
    """Learners, counted once each however many times they tried."""

    statuses: Counter[Status]
    hints: int
    revealed: int
    mistakes: Counter[str]

    @classmethod
    def of(cls, work: Sequence[Work]) -> "Tally":
        return cls(
            statuses=Counter(each.status for each in work),
            hints=sum(each.hints > 0 for each in work),
            revealed=sum(each.revealed for each in work),
            mistakes=Counter(mistake for each in work for mistake in each.mistakes),
        )

    @property
    def started(self) -> int:
        return self.statuses.total() - self.statuses["untouched"]


class Assessor:
    """Without a checker, no handed-in code is run or even parsed."""

    def __init__(self, catalogue: Catalogue, checker: Checker | None) -> None:
        self._steps = {step.key: step for step in catalogue.steps()}
        self._exercises = list(catalogue.steps(ExerciseStep))
        self._checker = checker

    def standing(self, name: str, learner: Achievements) -> Standing:
        work = {step.key: self._work(step, learner.record(step.key)) for step in self._exercises}
        opened = [self._steps[key] for key in learner.places if key in self._steps]
        # Someone who only uses `tutor check` has opened nothing.
        worked = [each.step for each in work.values() if each.status != "untouched"]
        tried = {each.subject for each in learner.ledger.entries() if each.kind == "try"}
        unknown = (_COURSE_ID.match(key) for key in tried - self._steps.keys() if "#" not in key)
        unplaced = {course[0] if course else "?" for course in unknown}
        return Standing(name, next(iter(opened + worked[-1:]), None), work, unplaced)

    def _work(self, step: Step, record: Record) -> Work:
        made = record.mistakes
        return Work(
            step=step,
            status=self._status(step, record),
            tries=record.tries,
            hints=record.hints,
            revealed=record.revealed,
            mistakes=tuple(name for name in step.mistakes if name in made),
        )

    def _status(self, step: Step, record: Record) -> Status:
        if not record.solved:
            return "started" if record.started else "untouched"
        passed = recheck(self._checker, step, record)
        return "unconfirmed" if passed is None else "confirmed" if passed else "rejected"


def recheck(checker: Checker | None, step: Step, record: Record) -> bool | None:
    """Whether the saved solution passes, or None if it could not be judged."""
    if checker is None:
        return None
    code = record.solution
    if not code or len(code) > MAX_CHARACTERS:
        return False
    verdict = checker.check(step, code)
    return verdict.passed if verdict.judged else None
