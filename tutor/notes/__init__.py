"""The learner's revision notes: for each lesson begun, what it teaches, and their own work."""

from collections.abc import Iterator
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from tutor.course.catalogue import Catalogue
from tutor.course.model import Course, Lesson
from tutor.drawing.markdown import prose
from tutor.i18n import _
from tutor.notes.summary import definitions, formulas
from tutor.progress.learner import Achievements
from tutor.session.runtime import Runtime
from tutor.user_files import write_file


def revision_notes(catalogue: Catalogue, learner: Achievements) -> str:
    blocks = []
    with closing(Runtime()) as runtime:
        for course in catalogue.courses:
            begun = [lesson for lesson in course.lessons if any(map(learner.has_met, lesson.steps))]
            if begun:
                blocks.append(f"## {prose(course.title)}")
            for lesson in begun:
                blocks.extend(_lesson(course, lesson, runtime, learner))
    blocks = blocks or [_("Nothing here yet: open a lesson with “tutor”.")]
    return "\n\n".join([f"# {_('Revision notes')}", *blocks]) + "\n"


def _lesson(
    course: Course, lesson: Lesson, runtime: Runtime, learner: Achievements
) -> Iterator[str]:
    yield f"### {lesson.number}. {prose(lesson.title)}"
    formal = learner.preference("telling") == "formal"
    for step in lesson.steps:
        yield from step.key_points(formal)
    if terms := "\n".join(definitions(course, lesson)):
        yield from (f"#### {_('Definitions')}", terms)
    if blocks := list(formulas(lesson, formal)):
        yield from (f"#### {_('Formulas')}", *blocks)
    for step in lesson.steps:
        if blocks := list(step.notes(course, runtime, learner)):
            yield from (f"#### {prose(step.title)}", *blocks)


def write_notes(path: Path, notes: str) -> None:
    write_file(path, _with_checksum(notes.encode()), _reason_to_keep)


def _with_checksum(notes: bytes) -> bytes:
    """This last line tells untouched notes, which may be replaced, from the user's own work."""
    return notes + f"\n<!-- tutor export {sha256(notes).hexdigest()[:16]} -->\n".encode()


def _reason_to_keep(old: bytes) -> str:
    if old == _with_checksum(old[: -len(_with_checksum(b""))]):
        return ""
    return _("It is not an export, or it has been edited since: choose another name.")
