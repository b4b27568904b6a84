"""`tutor read`: a lesson as plain text, fit for a screen reader."""

import re
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from tutor.cli.shared import read_catalogue
from tutor.course.model import Course, Lesson
from tutor.drawing.prose import plain_text
from tutor.i18n import _
from tutor.session.runtime import Runtime
from tutor.text import inert

# Box drawing, blocks and braille, which a screen reader would spell out one by one.
_DRAWN = re.compile("[\u2500-\u259f\u2800-\u28ff]")


def run(args: Namespace) -> int:
    catalogue = read_catalogue(args)
    lesson = catalogue.lesson(args.lesson)
    with closing(Runtime()) as runtime:
        paragraphs = _paragraphs(catalogue.course_of(lesson), lesson, runtime, args.formal)
        text = "\n\n".join(filter(None, paragraphs))
    print(_DRAWN.sub(" ", inert(text)))
    return 0


def _paragraphs(course: Course, lesson: Lesson, runtime: Runtime, formal: bool) -> Iterator[str]:
    yield _("Lesson {number}: {title}", number=lesson.number, title=lesson.title)
    yield lesson.summary
    for place, step in enumerate(lesson.steps, 1):
        count = len(lesson.steps)
        yield _("Step {place} of {count}: {title}", place=place, count=count, title=step.title)
        yield plain_text(step.telling(formal))
        yield from step.as_text(course, runtime)
