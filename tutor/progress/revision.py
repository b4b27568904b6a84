"""Which exercises and questions come back for review, and when."""

from itertools import count

from msgspec import Struct

from tutor.course.catalogue import Catalogue
from tutor.course.model import Step
from tutor.progress.learner import Achievements
from tutor.progress.records import Record
from tutor.progress.store import DAY

INTERVAL_DAYS = (1, 3, 7, 16, 35)


class Review(Struct, frozen=True):
    step: Step
    key: str  # each round has a record of its own, so the saved answer is never touched
    due: float


def reviews(catalogue: Catalogue, learner: Achievements) -> list[Review]:
    """The next round of everything that was hard, soonest first."""
    steps = (step for step in catalogue.steps() if step.forgiven_failures is not None)
    rounds = (_next_round(step, learner) for step in steps)
    return sorted((review for review in rounds if review), key=lambda review: review.due)


def _was_hard(step: Step, record: Record) -> bool:
    helped = record.hints or record.revealed or record.saw_lines
    return bool(helped or record.failures > (step.forgiven_failures or 0))


def _next_round(step: Step, learner: Achievements) -> Review | None:
    first = learner.record(step.key)
    # Reading the solution and moving on ends the first round too.
    ended = first.solved_at if first.solved else first.revealed_at
    if ended is None or not _was_hard(step, first):
        return None
    level, due = 0, ended + INTERVAL_DAYS[0] * DAY
    for number in count(1):
        record = learner.record(f"{step.key}#{number}")
        if (solved_at := record.solved_at) is None:
            return Review(step, record.key, due)
        if _was_hard(step, record):
            level = 0
        elif solved_at < due:
            continue  # practising early proves little about memory
        elif (level := level + 1) == len(INTERVAL_DAYS):
            break
        due = solved_at + INTERVAL_DAYS[level] * DAY
    return None
