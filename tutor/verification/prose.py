"""Finds prose that a terminal would print raw, and questions that give their answers away."""

import math
import re
from collections.abc import Callable, Iterator, Sequence

from tutor.course.model import AuthorError, Course
from tutor.course.sections import read_text
from tutor.i18n import _
from tutor.steps.question import Option, QuestionStep

_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
# Between dollars as Pandoc tells it from prices, between \( and \), or a command.
_LATEX = re.compile(r"\$\$|\$[^\s$](?:[^$\n]*[^\s$])?\$(?!\d)|\\\(.+\\\)|\\[A-Za-z]{2,}")
_IMAGE = re.compile(r"!\[[^\]]*\][(\[]|<img\b")
DEVIATIONS = 1.5  # from chance, beyond which a way of guessing pays


def unprintable(course: Course) -> Iterator[AuthorError]:
    problems = {
        _LATEX: _("A terminal shows LaTeX raw. Write the formula in plain characters, after “>”."),
        _IMAGE: _("A terminal shows no image. Draw it in a figure step."),
    }
    for path in (course.path, *(lesson.path for lesson in course.lessons)):
        text = _CODE.sub(lambda code: "\n" * code[0].count("\n"), read_text(path))
        for number, line in enumerate(text.split("\n"), 1):
            for pattern, problem in problems.items():
                if pattern.search(line):
                    yield AuthorError(path, number, problem)


def guessable(course: Course) -> Iterator[AuthorError]:
    """Picking by length or place must do no better than chance, nor rule an option out."""
    questions = [step.options for step in course.steps(QuestionStep)]
    chances = [1 / len(options) for options in questions]
    deviation = math.sqrt(sum(chance * (1 - chance) for chance in chances))
    picks: dict[str, Callable[[Sequence[Option]], Sequence[Option]]] = {
        _("the shortest"): lambda options: _of_length(options, 0),
        _("of middling length"): lambda options: _of_length(options, len(options) // 2),
        _("the longest"): lambda options: _of_length(options, -1),
        _("the first"): lambda options: options[:1],
        _("the second"): lambda options: options[1:2],
        _("the last"): lambda options: options[-1:],
    }
    for name, pick in picks.items():
        picked = map(pick, questions)
        hits = sum(option.right / len(options) for options in picked for option in options)
        if abs(hits - sum(chances)) > DEVIATIONS * deviation:
            problem = _(
                "The right option is {which} in {hits:.0f} of {count} questions; "
                "chance gives {chance:.0f}.",
                which=name,
                hits=hits,
                count=len(questions),
                chance=sum(chances),
            )
            yield AuthorError(course.path, 1, problem)


def _of_length(options: Sequence[Option], rank: int) -> list[Option]:
    length = sorted(len(option.text) for option in options)[rank]
    return [option for option in options if len(option.text) == length]
