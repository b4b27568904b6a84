"""Compares a translated course with its original: same steps, code, numbers and fields."""

import re
from collections.abc import Iterator
from pathlib import Path

from tutor.course.model import AuthorError, Course, Lesson, Step, Words
from tutor.i18n import _

# A fence that names no language holds a diagram, which is prose.
_DIAGRAM_FENCES = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
_CODE = re.compile(r"```.*?```|`[^`]+`", re.DOTALL)
_COMMENT = re.compile(r" *#.*")
_FIELD = re.compile(r"\{[^{}]*\}")
_NUMBER = re.compile(r"\d+(?:[.,\u00a0\u202f]\d+)*")
# A formula or a name may be the same in two languages; a sentence is not.
_SENTENCE = re.compile(r"(?:\b[a-z]{2,}[,.]?\s+){6}")


def fields(text: str) -> set[str]:
    return set(_FIELD.findall(text))


def compare_courses(original: Course, translation: Course) -> Iterator[AuthorError]:
    path = translation.path
    if len(translation.glossary) != len(original.glossary):
        problem = _("The glossary needs {count} terms.", count=len(original.glossary))
        yield AuthorError(path, 1, problem)
    for source, target in (
        (original.summary, translation.summary),
        (original.assumes, translation.assumes),
    ):
        yield from _compare_texts(source, target, path, 1)
    yield from _compare_words(original.words, translation.words)
    for source_lesson, lesson in zip(original.lessons, translation.lessons, strict=True):
        yield from _compare_lessons(source_lesson, lesson)


def _compare_lessons(original: Lesson, translation: Lesson) -> Iterator[AuthorError]:
    yield from _compare_texts(original.summary, translation.summary, translation.path, 1)
    yield from _compare_words(original.words, translation.words)
    wanted, found = (
        [f"{s.kind} {s.id}" + f" was {s.was}" * bool(s.was) for s in each.steps]
        for each in (original, translation)
    )
    if wanted != found:
        problem = _("The steps must be, in order: {steps}.", steps=", ".join(wanted))
        yield AuthorError(translation.path, 1, problem)
        return
    for source, step in zip(original.steps, translation.steps, strict=True):
        sources, texts = _texts(source), _texts(step)
        if parts := sources.keys() ^ texts.keys():
            problem = _("These parts are in one language only: {parts}.", parts=_listed(parts))
            yield AuthorError(step.path, step.line, problem)
        for part in sources.keys() & texts.keys():
            yield from _compare_texts(sources[part], texts[part], step.path, step.line)


def _texts(step: Step) -> dict[str, str]:
    return {part: text for part, text in step.texts().items() if text}


def _compare_words(original: Words, translation: Words) -> Iterator[AuthorError]:
    if keys := original.entries.keys() ^ translation.entries.keys():
        problem = _("These words are in one language only: {keys}.", keys=_listed(keys))
        yield AuthorError(translation.path, 1, problem)
    for key in original.entries.keys() - keys:
        if fields(original.entries[key]) != fields(translation.entries[key]):
            problem = _("“{key}” does not have the original's fields.", key=key)
            yield AuthorError(translation.path, 1, problem)


def _compare_texts(original: str, translation: str, path: Path, line: int) -> Iterator[AuthorError]:
    if original and (not translation or (translation == original and _SENTENCE.search(original))):
        yield AuthorError(path, line, _("A text is not translated."))
    elif differing := _facts(original) ^ _facts(translation):
        problem = _("This code or number is in one language only: {what}", what=_listed(differing))
        yield AuthorError(path, line, problem)


def _facts(text: str) -> set[str]:
    text = _DIAGRAM_FENCES.sub(
        lambda found: found[2] if found[1] in ("", "text") else found[0], text
    )
    code = {" ".join(_COMMENT.sub("", found).split()) for found in _CODE.findall(text)}
    return code | {re.sub(r"\D", "", found) for found in _NUMBER.findall(_CODE.sub(" ", text))}


def _listed(names: set[str]) -> str:
    return ", ".join(sorted(names))
