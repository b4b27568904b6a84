"""A lesson's formulas and definitions, taken only from what its prose tells everyone."""

import re
from collections.abc import Iterator

from tutor.course.model import Course, Lesson
from tutor.course.terms import terms_in
from tutor.drawing.markdown import bullet, prose
from tutor.steps.text import TextStep

_FORMULA = re.compile(r"^>.*[=≈←<>≤≥±Σ]", re.MULTILINE)
_BOLD = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)
_FENCE = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)


def formulas(lesson: Lesson, formal: bool) -> Iterator[str]:
    """From the telling that the learner prefers, or from the other where only it has any."""
    for step in lesson.steps:
        if isinstance(step, TextStep):
            tellings = (_with_context(step.telling(each)) for each in (formal, not formal))
            if blocks := next(filter(None, tellings), None):
                yield from (f"##### {prose(step.title)}", *map(prose, blocks))


def _with_context(text: str) -> list[str]:
    """Each formula, with the paragraph that names its symbols and any end of its sentence."""
    blocks = re.split(r"\n{2,}", _FENCE.sub("", text).strip())
    found = {at for at, block in enumerate(blocks) if _FORMULA.search(block)}
    return [
        block
        for at, block in enumerate(blocks)
        if at in found or at + 1 in found or (at - 1 in found and block[0].islower())
    ]


def definitions(course: Course, lesson: Lesson) -> Iterator[str]:
    """Of the glossary's terms that the lesson sets in bold."""
    texts = (text for step in lesson.steps for text in (step.plain, step.formal))
    matches = (terms_in(course, bold) for text in texts for bold in _BOLD.findall(text))
    for term in dict.fromkeys(max(terms, key=len) for terms in matches if terms):
        yield bullet(f"**{prose(term)}** — {prose(course.glossary[term])}")
