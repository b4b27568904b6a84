"""A question that is answered with a number, on fresh values each time."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, Self

from tutor.course.model import AuthorError, Course, Step
from tutor.course.python import blaming_author
from tutor.course.sections import Section
from tutor.drawing import markdown
from tutor.i18n import _

if TYPE_CHECKING:
    from tutor.checking.problems import Posed
    from tutor.progress.learner import Achievements
    from tutor.session.runtime import Runtime

VERIFIED_DRAWS = 100
FEWEST_ANSWERS = 4  # among those draws


class NumberStep(Step, frozen=True):
    """Its texts have `{fields}`, which a `Posed` fills."""

    parts = ("mistake", "solution")
    forgiven_failures = 0

    solution: str

    @classmethod
    def read(cls, section: Section, **fields: Any) -> Self:
        solution = next((part.text for part in section.children if part.heading == "solution"), "")
        if not solution:
            raise section.error(_("This question needs a worked “### solution”."))
        return cls(plain=section.text, solution=solution, **fields)

    @property
    def label(self) -> str:
        return _("calculation")

    def pose(self, course: Course, seed: object) -> Posed:
        """The same seed gives the same values, in every language."""
        from tutor.checking.problems import draws

        return self._checked(next(draws(self, course, seed)))

    def telling(self, formal: bool) -> str:
        """Nothing can be told before the values are drawn."""
        return ""

    def question(self, posed: Posed, formal: bool = False) -> str:
        return posed.fill(super().telling(formal))

    def texts(self) -> dict[str, str]:
        texts = super().texts() | {"solution": self.solution}
        # Marked as code, which a translation must keep.
        return {part: re.sub(r"\{[^{}]+\}", r"`\g<0>`", text) for part, text in texts.items()}

    def is_done(self, learner: Achievements) -> bool:
        return learner.record(self.key).solved

    def as_text(self, course: Course, runtime: Runtime) -> Iterator[str]:
        from tutor.drawing.prose import plain_text

        posed = self.pose(course, "read")
        yield plain_text(self.question(posed))
        yield posed.prompt
        if self.key in course.closed:
            return
        yield _("Work it out before you read on: the solution follows.")
        yield plain_text(posed.fill(self.solution))

    def notes(self, course: Course, runtime: Runtime, learner: Achievements) -> Iterator[str]:
        """A worked example, once the learner has seen one."""
        record = learner.record(self.key)
        if record.solved or record.revealed:
            posed = self.pose(course, "notes")
            yield markdown.prose(self.question(posed))
            yield markdown.prose(posed.fill(self.solution))

    def verify(self, course: Course, runtime: Runtime, original: bool) -> Iterator[AuthorError]:
        from tutor.checking.problems import draws

        drawn = list(map(self._checked, islice(draws(self, course, "verify"), VERIFIED_DRAWS)))
        if not self.mistakes:
            yield AuthorError(self.path, self.line, _("This question needs a mistake or more."))
        if "{answer}" not in self.solution:
            problem = _("The worked solution must reach {field}.", field="{answer}")
            yield AuthorError(self.path, self.line, problem)
        if len({posed.fill("{answer}") for posed in drawn}) < FEWEST_ANSWERS:
            yield AuthorError(self.path, self.line, _("The answer hardly changes between draws."))

    def warm(self, course: Course, runtime: Runtime) -> None:
        self.pose(course, "warm")

    def _checked(self, posed: Posed) -> Posed:
        """A field without a value is the author's fault, and must not wait for a wrong answer."""
        with blaming_author(self):
            for text in (self.plain, self.formal, self.solution, *posed.replies.values()):
                posed.fill(text)
        return posed
