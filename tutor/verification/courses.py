"""Runs every proof on one course, in each of its languages."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tutor.course.catalogue import languages_of, read_course
from tutor.course.manifest import built_in_courses
from tutor.course.model import AuthorError, Course
from tutor.i18n import LANGUAGES, _
from tutor.session.runtime import Runtime
from tutor.verification.prose import guessable, unprintable
from tutor.verification.translations import compare_courses

Faults = list[AuthorError]


def verify_course(folder: Path, only_language: str | None = None) -> Faults:
    faults: Faults = []
    courses = _read_languages(folder, only_language, faults)
    if not courses:
        return faults
    original, *translations = courses
    faults += _repeated_ids(original)
    for translation in translations:
        faults += compare_courses(original, translation)
    for course in courses:
        faults += unprintable(course)
        faults += guessable(course) if _is_built_in(folder) else ()
    with closing(Runtime()) as runtime:
        for course in courses:
            for step in course.steps():
                with _noting(faults):
                    faults += step.verify(course, runtime, course is original)
    return faults


def _is_built_in(folder: Path) -> bool:
    return folder.resolve() in map(Path.resolve, built_in_courses())


def _read_languages(folder: Path, only: str | None, faults: Faults) -> list[Course]:
    """A built-in course owes every language; another, those that it has begun."""
    built_in = _is_built_in(folder)
    owed = [code for code in LANGUAGES if built_in or any(folder.rglob(f"{code}.md"))]
    courses = []
    for code in [only] if only else owed or ["en"]:
        with _noting(faults):
            if code not in languages_of(folder):
                raise AuthorError(folder / f"{code}.md", 1, _("This front page is missing."))
            courses.append(read_course(folder, code))
    return courses


def _repeated_ids(course: Course) -> Iterator[AuthorError]:
    """`tutor open` must be able to tell lessons and tasks apart."""
    seen = set()
    places = [("lesson", lesson.id, lesson.path, 1) for lesson in course.lessons]
    places += [("task", step.id, step.path, step.line) for step in course.steps() if step.is_task]
    for kind, name, path, line in places:
        if (kind, name) in seen:
            yield AuthorError(path, line, _("“{key}” appears twice.", key=name))
        seen.add((kind, name))


@contextmanager
def _noting(faults: Faults) -> Iterator[None]:
    try:
        yield
    except AuthorError as fault:
        faults.append(fault)
