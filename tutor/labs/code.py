"""Puts the learner's solutions to work in figures and labs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tutor.course.model import Course
from tutor.course.sources import reference
from tutor.errors import InputError
from tutor.i18n import _
from tutor.sandbox import Call, Raised, Returned, SandboxError, Sandboxes, Stopped, explain
from tutor.text import inert


@dataclass
class LearnerCode:
    """A `tutor.kit.Code` that notes in `used` which exercises ran, and whose code that was."""

    course: Course
    sandboxes: Sandboxes
    solutions: Mapping[str, str] = field(default_factory=dict)
    used: dict[str, bool] = field(default_factory=dict)

    def is_own(self, exercise: str) -> bool:
        return exercise in self.solutions

    def map(self, exercise: str, function: str, calls: Sequence[Sequence[Any]]) -> list[Any]:
        sandbox = self.sandboxes.get(self._needs([exercise]))
        execution = sandbox.run(
            self._source(exercise), [Call(function, tuple(args)) for args in calls]
        )
        values = []
        for outcome in [execution.loading] if execution.loading else execution.outcomes:
            if not isinstance(outcome, Returned):
                raise self._failure([exercise], outcome)
            values.append(outcome.value)
        return values

    def stream(
        self, exercises: Sequence[str], probe: Path, function: str, *args: Any
    ) -> Iterator[Any]:
        sandbox = self.sandboxes.get(self._needs(exercises))
        sources = [self._source(exercise) for exercise in exercises]
        try:
            yield from sandbox.stream(sources, probe.read_text(encoding="utf-8"), function, args)
        except SandboxError as error:
            raise self._failure(exercises, error.outcome) from error

    def _needs(self, exercises: Sequence[str]) -> tuple[str, ...]:
        needs = (self.course.tasks[exercise].libraries() for exercise in exercises)
        return tuple(dict.fromkeys(module for modules in needs for module in modules))

    def _source(self, exercise: str) -> str:
        self.used[exercise] = self.is_own(exercise)
        return self.solutions.get(exercise) or reference(self.course.tasks[exercise])

    def _failure(self, exercises: Sequence[str], outcome: Raised | Stopped) -> Exception:
        if own := ", ".join(filter(self.is_own, exercises)):
            # Without a line of the learner's, the error may be the course's own.
            unplaced = isinstance(outcome, Raised) and not outcome.lines
            cause = _described(outcome) if unplaced else explain(outcome)
            return InputError(
                _("This failed while using your {exercises}. {cause}", exercises=own, cause=cause)
            )
        if isinstance(outcome, Stopped) and outcome.reason in ("interrupted", "unavailable"):
            return InputError(explain(outcome))
        return RuntimeError(_described(outcome))  # only the course's code ran: tell its author


def _described(outcome: Raised | Stopped) -> str:
    if isinstance(outcome, Raised):
        return inert(f"{outcome.kind}: {outcome.message}")
    return _("The sandbox stopped it ({reason}).", reason=outcome.reason)
