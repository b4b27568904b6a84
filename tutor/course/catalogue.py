"""Finds courses and reads their prose. No lesson's Python runs here, so launching stays quick."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, overload

from msgspec import Struct
from msgspec.structs import replace

from tutor.course import added
from tutor.course.manifest import MANIFEST, built_in_courses, read_manifest
from tutor.course.model import AuthorError, Course, Lesson, S, Step, Words
from tutor.course.prose import read_lesson, read_mark
from tutor.course.sections import Section, read_sections
from tutor.errors import InputError
from tutor.i18n import LANGUAGES, _, language

Place = TypeVar("Place", bound=Step | Lesson)
_LESSON_FOLDER = re.compile(r"lesson(\d+)_[a-z0-9_]+")


def languages_of(folder: Path) -> list[str]:
    """A course is written in the languages that it has a front page for."""
    return [code for code in LANGUAGES if (folder / f"{code}.md").is_file()]


def _page(folder: Path, code: str) -> str:
    written = languages_of(folder) or [code]
    return f"{code if code in written else written[0]}.md"


def read_course(folder: Path, code: str) -> Course:
    """Read a course in that language if it is written in it, else in its first."""
    manifest = read_manifest(folder)
    page = _page(folder, code)
    root = read_sections(folder / page)
    parts = {read_mark(section)[1]: section for section in root.children}
    for kind, section in parts.items():
        if kind not in ("assumes", "glossary", "words"):
            raise section.error(_("A front page has only {assumes}, {glossary} and {words}."))
    words = Words(root.path, parts["words"].entries() if "words" in parts else {})
    lessons = tuple(
        read_lesson(lesson / page, folder.name, number, words)
        for number, lesson in enumerate(_lesson_folders(folder), 1)
    )
    if not lessons:
        raise root.error(_("The course has no lesson folder, such as “lesson01_intro”."))
    return Course(
        id=folder.name,
        title=root.heading,
        summary=root.text.replace("\n", " "),
        assumes=_assumes(parts["assumes"]) if "assumes" in parts else "",
        path=root.path,
        words=words,
        glossary=parts["glossary"].entries() if "glossary" in parts else {},
        lessons=lessons,
        order=manifest["order"],
        show_solutions=bool(manifest["show_solutions"]),
    )


def _assumes(section: Section) -> str:
    """Its heading leads in, so that a course can say “Start here” as well as “Assumes”."""
    label, what = read_mark(section)[0], section.text.replace("\n", " ")
    return what and _("{label}: {what}", label=label, what=what)


def read_words(folder: Path, code: str) -> Mapping[str, str]:
    """The front page's `{words}` alone, which is quicker than reading the course."""
    sections = read_sections(folder / _page(folder, code)).children
    return next((each.entries() for each in sections if read_mark(each)[1] == "words"), {})


def english_terms(course: Course) -> dict[str, str]:
    """The English for each glossary term. A translation lists them in the same order."""
    english = read_course(course.folder, "en").glossary
    paired = len(english) == len(course.glossary)
    return dict(zip(course.glossary, english if paired else course.glossary, strict=True))


def _lesson_folders(course: Path) -> list[Path]:
    numbered = []
    for folder in course.glob("lesson*/"):
        if not (named := _LESSON_FOLDER.fullmatch(folder.name)):
            raise AuthorError(folder, 1, _("Name a lesson folder like “lesson01_first_steps”."))
        numbered.append((int(named[1]), folder))
    return [folder for _position, folder in sorted(numbered)]


def course_folders(named: Path | Sequence[Path] | None = None) -> list[Path]:
    """The built-in courses and those added to them, or only those that the user names now."""
    if not named:
        return list(dict.fromkeys([*built_in_courses(), *added.by_lab(), *added.by_user()]))
    folders = [named] if isinstance(named, Path) else named
    for folder in folders:
        if not os.path.isfile(folder / MANIFEST):  # noqa: PTH113, as Path's raises if it may not look
            raise InputError(_("{folder} is not a course: it has no course.toml.", folder=folder))
    return list(dict.fromkeys(folder.resolve() for folder in folders))


def declare_corpora(named: Sequence[Path] | None) -> None:
    """For a command that needs an outside course's corpora, and not its lessons."""
    for folder in course_folders(named):
        with suppress(*[InputError] * (not named)):
            read_manifest(folder)


class Catalogue(Struct, frozen=True):
    courses: tuple[Course, ...]
    left_out: tuple[str, ...] = ()  # why each added course that is missing could not be read

    @classmethod
    def read(cls, folders: Sequence[Path]) -> "Catalogue":
        """Read the courses in the current language. A broken added one does not stop the rest."""
        courses: dict[str, Course] = {}
        left_out = []
        for folder in folders:
            try:
                if folder.name in courses:
                    raise InputError(_("There is already a course “{name}”.", name=folder.name))
                courses[folder.name] = read_course(folder, language())
            except InputError as error:
                if not courses or folder not in (*added.by_lab(), *added.by_user()):
                    raise
                left_out.append(_("A course is left out. {cause}", cause=error))
        return cls(tuple(sorted(courses.values(), key=lambda each: each.order)), tuple(left_out))

    def closing(self, *, hints: Collection[str], solutions: Collection[str]) -> "Catalogue":
        """Without the hints or the solutions of the steps that have these keys."""

        def bare(lesson: Lesson) -> Lesson:
            steps = (each.without_hints() if each.key in hints else each for each in lesson.steps)
            return replace(lesson, steps=tuple(steps))

        courses = (
            replace(each, lessons=tuple(map(bare, each.lessons)), closed=frozenset(solutions))
            for each in self.courses
        )
        return replace(self, courses=tuple(courses))

    @overload
    def steps(self) -> Iterator[Step]: ...
    @overload
    def steps(self, kind: type[S]) -> Iterator[S]: ...
    def steps(self, kind: type[Step] = Step) -> Iterator[Step]:
        for course in self.courses:
            yield from course.steps(kind)

    def step(self, key: str) -> Step | None:
        return next((step for step in self.steps() if step.key == key), None)

    def course_of(self, part: Step | Lesson) -> Course:
        """As it holds for this part: for a closed step, it is a course that hides solutions."""
        course = next(course for course in self.courses if course.id == part.course)
        is_closed = isinstance(part, Step) and part.key in course.closed
        return replace(course, show_solutions=False) if is_closed else course

    def lesson_of(self, step: Step) -> Lesson:
        return next(lesson for lesson in self.course_of(step).lessons if lesson.id == step.lesson)

    def task(self, name: str, *kinds: type[S]) -> S:
        named = ((step.id, step) for kind in kinds for step in self.steps(kind))
        return _find(name, named, _("There is no exercise “{name}”."))

    def course(self, name: str) -> Course:
        courses = {course.id: course for course in self.courses}
        if found := next((courses[key] for key in courses if _typed(key) == _typed(name)), None):
            return found
        problem = _("There is no course “{name}”. Name one: {names}.")
        raise InputError(problem.format(name=name, names=", ".join(courses)))

    def lesson(self, name: str) -> Lesson:
        named = ((lesson.id, lesson) for course in self.courses for lesson in course.lessons)
        return _find(name, named, _("There is no lesson “{name}”."))

    def opening(self, name: str) -> Step:
        """The step where a course, a lesson or a task starts."""
        named: list[tuple[str, Step]] = []
        for course in self.courses:
            starts = {course.id: course.lessons[0].steps[0]}
            starts |= {lesson.id: lesson.steps[0] for lesson in course.lessons}
            named += (starts | course.tasks).items()
        return _find(name, named, _("There is no lesson or exercise “{name}”."))


def _find(name: str, named: Iterable[tuple[str, Place]], refusal: str) -> Place:
    """By its id, or as COURSE/ID where several courses use that id."""
    places = {f"{place.course}/{short}": (short, place) for short, place in named}
    wanted = _typed(name)
    found = [
        full for full, (short, _place) in places.items() if wanted in map(_typed, (short, full))
    ]
    if len(found) == 1:
        return places[found[0]][1]
    if found:
        problem = _("Several courses have “{name}”. Name one: {names}.")
        raise InputError(problem.format(name=name, names=", ".join(found)))
    from difflib import get_close_matches

    close = get_close_matches(wanted[:100], [short for short, _place in places.values()], n=1)
    advice = _("Did you mean “{name}”?", name=close[0]) if close else _("See “tutor list”.")
    raise InputError(f"{refusal.format(name=name)} {advice}")


def _typed(name: str) -> str:
    return name.strip().lower().replace("_", "-")
