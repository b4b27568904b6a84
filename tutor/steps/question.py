"""A choice between options, each with its own reply."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from tutor.course.model import Course, Step
from tutor.course.sections import Section
from tutor.drawing import markdown
from tutor.i18n import _

if TYPE_CHECKING:
    from tutor.progress.learner import Achievements
    from tutor.session.runtime import Runtime

_OPTION = re.compile(r"- \[([ xX])\] +(.*)")


class Option(NamedTuple):
    text: str
    reply: str
    right: bool


class QuestionStep(Step, frozen=True):
    forgiven_failures = 0  # a wrong option is a misunderstanding

    options: tuple[Option, ...]

    @classmethod
    def read(cls, section: Section, **fields: Any) -> Self:
        lines = section.lines
        starts = [index for index, line in enumerate(lines) if _OPTION.match(line)]
        options = []
        for start, end in zip(starts, [*starts[1:], None], strict=False):
            first, *rest = (line.strip() for line in lines[start:end])
            text = " ".join([first[5:], *(line for line in rest if not line.startswith(">"))])
            reply = " ".join(line[1:].strip() for line in rest if line.startswith(">"))
            if not reply:
                problem = _("Each option needs a reply on a “>” line below it.")
                raise section.error(problem, start + 1)
            options.append(Option(text.strip(), reply, right=first[3] != " "))
        if len(options) < 2 or sum(option.right for option in options) != 1:
            problem = _("A question needs two options or more, exactly one marked “[x]”.")
            raise section.error(problem)
        question = "\n".join(lines[: starts[0]]).strip()
        return cls(plain=question, options=tuple(options), **fields)

    @property
    def label(self) -> str:
        return _("question")

    def texts(self) -> dict[str, str]:
        return super().texts() | {
            f"option {place} [{'x' if option.right else ' '}]": f"{option.text} {option.reply}"
            for place, option in enumerate(self.options, 1)
        }

    def is_done(self, learner: Achievements) -> bool:
        return learner.record(self.key).solved

    def as_text(self, course: Course, runtime: Runtime) -> Iterator[str]:
        """Every option comes before any reply, so that a listener can stop and choose."""
        from tutor.drawing.prose import plain_text

        options = list(enumerate(self.options, 1))
        yield "\n".join(
            _("Option {place}: {text}", place=place, text=plain_text(option.text))
            for place, option in options
        )
        if self.key in course.closed:
            return
        yield _("Choose one before you read on: the replies follow.")
        yield "\n".join(
            _("Option {place} is right. {reply}", place=place, reply=plain_text(option.reply))
            if option.right
            else _("Option {place} is wrong. {reply}", place=place, reply=plain_text(option.reply))
            for place, option in options
        )

    def notes(self, course: Course, runtime: Runtime, learner: Achievements) -> Iterator[str]:
        """Only if it was missed and then answered, so that the notes give nothing away."""
        record = learner.record(self.key)
        if record.solved and record.failures:
            right = next(option for option in self.options if option.right)
            answer = markdown.prose(right.text)
            yield markdown.prose(self.plain)
            yield _("You missed this at first. The answer: {answer}", answer=answer)
            yield markdown.prose(right.reply)
