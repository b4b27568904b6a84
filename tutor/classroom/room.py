"""Who is where and who is stuck, as the hand-ins state it. No code is run."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from tutor.classroom.assignment import Assignment
from tutor.course.model import Step
from tutor.progress.learner import Achievements
from tutor.progress.ledger import Entry
from tutor.steps.question import QuestionStep

STUCK_AFTER = 3  # failures in a row
RECENT_SECONDS = 600


class Mistake(NamedTuple):
    key: str  # of the step
    name: str  # the mistake's id, or the wrong option's letter
    text: str  # the course's own Markdown


@dataclass(frozen=True)
class Seat:
    """One learner, at present."""

    name: str
    learner: Achievements
    done: frozenset[str]
    at: Step | None
    failures: int  # in a row, at that step, unless it is done
    failing_since: float
    mistakes: Mapping[Mistake, float]  # when each was last made
    unmended: frozenset[Mistake]  # the latest try at a step that is not done

    @property
    def is_stuck(self) -> bool:
        return self.failures >= STUCK_AFTER


def seat(name: str, learner: Achievements, assignment: Assignment, steps: list[Step]) -> Seat:
    ledger, work = learner.ledger, assignment.work
    done = {s.key for s in steps if work[s.key].passed_at(learner.record(s.key)) is not None}
    moves = [(entry.time, entry.value) for entry in ledger.find("learner", "place")]
    mistakes, unmended = {}, set()
    for step in steps:
        tries = ledger.find(step.key, "try")
        moves += [(entry.time, step.key) for entry in tries + ledger.find(step.key, "draft")]
        for entry in tries:
            if mistake := _mistake(step, entry):
                mistakes[mistake] = entry.time
                if entry is tries[-1] and step.key not in done:
                    unmended.add(mistake)
    by_key = {step.key: step for step in steps}
    at = next((by_key[key] for _time, key in sorted(moves, reverse=True) if key in by_key), None)
    tries = ledger.find(at.key, "try") if at and at.key not in done else []
    failed = list(takewhile(lambda entry: not entry.value["passed"], reversed(tries)))
    since = failed[-1].time if failed else 0.0
    return Seat(
        name, learner, frozenset(done), at, len(failed), since, mistakes, frozenset(unmended)
    )


def _mistake(step: Step, attempt: Entry) -> Mistake | None:
    """Only one that the course knows: a hand-in may name anything."""
    if isinstance(step, QuestionStep):
        option = dict(enumerate(step.options)).get(index := attempt.value.get("option"))
        if option is None or option.right:
            return None
        return Mistake(step.key, chr(ord("a") + index), option.text)
    name = attempt.value["mistake"]
    return Mistake(step.key, name, step.mistakes[name]) if name in step.mistakes else None


def by_need(seats: Iterable[Seat]) -> list[Seat]:
    """Those stuck the longest first, then the others by name."""
    return sorted(seats, key=lambda s: (not s.is_stuck, s.failing_since * s.is_stuck, s.name))


def commonest(seats: Iterable[Seat], now: float) -> list[tuple[Mistake, int]]:
    """The mistakes that are recent or not mended, and how many learners made each."""
    counts = Counter(
        mistake
        for each in seats
        for mistake, made in each.mistakes.items()
        if now - made < RECENT_SECONDS or mistake in each.unmended
    )
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))
