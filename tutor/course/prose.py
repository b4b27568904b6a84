"""Turns a lesson's Markdown file into steps."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

from tutor.course.model import Lesson, Step, Words
from tutor.course.sections import Section, read_sections
from tutor.i18n import _
from tutor.paths import PACKAGE

KINDS = sorted(module.stem for module in (PACKAGE / "steps").glob("[a-z]*.py"))
_ID = "[a-z0-9]+(?:-[a-z0-9]+)*"
_MARKED = re.compile(rf"(.*?) *\{{([a-z]+)(?: +({_ID})(?: +was +({_ID}/{_ID}))?)?\}}")


def read_mark(section: Section) -> tuple[str, str, str, str]:
    """The four parts of `## Title {kind id was lesson/id}`. The last two may be empty."""
    marked = _MARKED.fullmatch(section.heading)
    if not marked:
        raise section.error(_("End the heading with its kind and id, as in “{text intro}”."))
    return marked[1], marked[2], marked[3] or "", marked[4] or ""


def read_lesson(path: Path, course: str, number: int, course_words: Words) -> Lesson:
    lesson_id = path.parent.name.partition("_")[2].replace("_", "-")
    root = read_sections(path)
    entries = dict(course_words.entries)
    words = Words(path, entries)
    steps: dict[str, Step] = {}
    for section in root.children:
        if read_mark(section)[1] == "words":
            entries.update(section.entries())
            continue
        step = _read_step(section, course, lesson_id, words)
        if steps.setdefault(step.id, step) is not step:
            raise section.error(_("“{key}” appears twice.", key=step.id))
    if not steps:
        raise root.error(_("A lesson needs at least one “##” step."))
    summary = " ".join(root.text.split("\n"))
    return Lesson(lesson_id, course, number, root.heading, summary, path, words, (*steps.values(),))


@cache
def _step_class(kind: str) -> type[Step]:
    found: type[Step] = getattr(import_module(f"tutor.steps.{kind}"), f"{kind.title()}Step")
    return found


def _read_step(section: Section, course: str, lesson: str, words: Words) -> Step:
    title, kind, step_id, was = read_mark(section)
    if kind not in KINDS or not step_id:
        kinds = ", ".join(KINDS)
        raise section.error(_("A step needs an id and one of these kinds: {kinds}.", kinds=kinds))
    step_class = _step_class(kind)
    formal, hints, mistakes = "", [], {}
    for part in section.children:
        match part.heading.split():
            case ["formal"]:
                formal = part.text
            case ["hint"] if "hint" in step_class.parts:
                hints.append(part.text)
            case ["mistake", name] if "mistake" in step_class.parts:
                mistakes[name] = part.text
            case [name] if name in step_class.parts and name != "mistake":
                pass  # the kind reads it
            case _:
                raise part.error(
                    _("Expected “### formal” or, in an exercise, “### hint” or “### mistake ID”.")
                )
    return step_class.read(
        section,
        kind=kind,
        id=step_id,
        course=course,
        lesson=lesson,
        title=title,
        path=section.path,
        line=section.line,
        words=words,
        formal=formal,
        hints=tuple(hints),
        mistakes=mistakes,
        was=was,
    )
