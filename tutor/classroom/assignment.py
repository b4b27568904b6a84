"""The TOML file in which a teacher sets work."""

import datetime
import tomllib
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Annotated

import msgspec

from tutor.course.catalogue import Catalogue
from tutor.course.levels import DEFAULT, LEVELS, Level
from tutor.course.model import Step
from tutor.errors import InputError
from tutor.i18n import _
from tutor.progress import Progress, Record

KINDS = ("exercise", "question", "number", "project")  # of the steps that can be set


class Task(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    marks: Annotated[float, msgspec.Meta(ge=0, le=1000)] = 1.0
    level: Level | None = None

    def passed_at(self, record: Record) -> float | None:
        """When it was first passed, at its level or a harder one."""
        allowed = LEVELS[LEVELS.index(self.level or LEVELS[0]) :]
        passes = (each for each in record.ledger.find(record.key, "try") if each.value["passed"])
        return next((e.time for e in passes if e.value.get("level", DEFAULT) in allowed), None)


class Assignment(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, msgspec.Meta(min_length=1, max_length=100)]
    work: Annotated[dict[str, Task], msgspec.Meta(min_length=1, max_length=500)]  # by step key
    due: datetime.datetime | None = None
    hints: bool = True
    solutions: bool = True

    @classmethod
    def parse(cls, text: str | bytes, origin: object) -> "Assignment":
        try:
            fields = tomllib.loads(text if isinstance(text, str) else text.decode("utf-8-sig"))
            if type(fields.get("due")) is datetime.date:
                fields["due"] = datetime.datetime.combine(fields["due"], datetime.time(23, 59, 59))
            assignment = msgspec.convert(fields, cls)
            due = assignment.due and assignment.due.astimezone()
        except (ValueError, OverflowError, RecursionError, msgspec.ValidationError) as error:
            problem = _("{path} is not an assignment: {cause}", path=origin, cause=error)
            raise InputError(problem) from error
        if not assignment.solutions and any(t.level == "arrange" for t in assignment.work.values()):
            raise InputError(_("The level “arrange” shows a solution, and solutions are closed."))
        return msgspec.structs.replace(assignment, due=due)

    @property
    def out_of(self) -> float:
        return sum(task.marks for task in self.work.values())

    def is_late(self, moment: float) -> bool:
        return self.due is not None and moment > self.due.timestamp()

    def steps(self, catalogue: Catalogue) -> list[Step]:
        """Those that this catalogue has, in the teacher's order."""
        known = settable(catalogue)
        return [known[key] for key in self.work if key in known]

    def faults(self, catalogue: Catalogue) -> Iterator[str]:
        known = settable(catalogue)
        for key, task in self.work.items():
            course, slash, _rest = key.partition("/")
            if slash and all(course != each.id for each in catalogue.courses):
                yield _(
                    "The assignment needs the course “{name}”: add it with “tutor courses add”.",
                    name=course,
                )
            elif key not in known:
                close = [each for each in known if each.endswith(f"/{key}")]
                close += get_close_matches(key[:100], known, n=1)
                advice = _("Did you mean “{name}”?", name=close[0]) if close else ""
                yield f"{_('There is no task “{name}”.', name=key)} {advice}".strip()
            elif task.level:
                step = known[key]
                if step.kind != "exercise" or task.level not in catalogue.course_of(step).levels:
                    yield _("“{name}” has no level “{level}”.", name=key, level=task.level)

    def check(self, catalogue: Catalogue) -> None:
        if fault := next(self.faults(catalogue), None):
            raise InputError(fault)

    def applied_to(self, catalogue: Catalogue) -> Catalogue:
        """The one place where hints and solutions are closed."""
        return catalogue.closing(
            hints=() if self.hints else self.work, solutions=() if self.solutions else self.work
        )

    def set_levels(self, progress: Progress) -> None:
        """Open each exercise at its level, unless the learner has chosen a harder one."""
        for key, task in self.work.items():
            record, level = progress.record(key), task.level or DEFAULT
            is_easier = LEVELS.index(record.level) < LEVELS.index(level)
            is_owed = bool(task.level) and task.passed_at(record) is None
            is_fresh = not (record.started or progress.ledger.find(key, "level"))
            is_closed = record.level == "arrange" and not self.solutions
            if is_closed or (is_owed and (is_easier or is_fresh)):
                progress.choose_level(key, level)


def settable(catalogue: Catalogue) -> dict[str, Step]:
    return {step.key: step for step in catalogue.steps() if step.kind in KINDS}
