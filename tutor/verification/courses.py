"""Runs every proof on one course, in each of its languages."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.checking import Checker
from tutor.course.catalogue import course_folders, languages_of, read_course
from tutor.course.model import AuthorError, Course
from tutor.i18n import LANGUAGES, _
from tutor.kit.runs import Run
from tutor.labs.code import LearnerCode
from tutor.labs.figures import Exhibit
from tutor.sandbox import Sandboxes
from tutor.verification.exercises import verify_exercise
from tutor.verification.exhibits import draw_extremes, train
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
    with Sandboxes() as sandboxes:
        checker = Checker(sandboxes)
        for step in original.steps("exercise"):
            with _noting(faults):
                faults += verify_exercise(step, checker)
        runs: dict[str, Run | None] = {}
        for course in courses:
            code = LearnerCode(course, sandboxes)
            for step in course.steps("figure", "lab"):
                with _noting(faults):
                    exhibit = Exhibit.of(course, step)
                    if exhibit.workshop and exhibit.home.key not in runs:
                        runs[exhibit.home.key] = train(exhibit.workshop, code)
                    draw_extremes(exhibit, code, runs.get(exhibit.home.key))
    return faults


def _is_built_in(folder: Path) -> bool:
    return folder.resolve() in map(Path.resolve, course_folders())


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
    """`tutor open` must be able to tell lessons, exercises and labs apart."""
    seen = set()
    places = [("lesson", lesson.id, lesson.path, 1) for lesson in course.lessons]
    places += [("task", step.id, step.path, step.line) for step in course.steps("exercise", "lab")]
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
