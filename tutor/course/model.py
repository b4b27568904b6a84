"""A course in one language, as read from its prose files."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, overload

from msgspec import Struct
from msgspec.structs import replace

from tutor.errors import InputError
from tutor.i18n import _, fill

if TYPE_CHECKING:
    from tutor.course.levels import Level
    from tutor.course.sections import Section
    from tutor.progress.learner import Achievements
    from tutor.session.runtime import Runtime

S = TypeVar("S", bound="Step")


class AuthorError(InputError):
    """A fault in a course's files, with its place."""

    def __init__(self, path: Path, line: int, problem: str) -> None:
        super().__init__(f"{path}:{line}: {problem}")
        self.path, self.line, self.problem = path, line, problem


class Words(Struct, frozen=True):
    """The labels and sentences that a lesson's figures and labs use."""

    path: Path
    entries: Mapping[str, str]

    def __call__(self, key: str, /, **values: object) -> str:
        if key not in self.entries:
            raise AuthorError(self.path, 1, _("“{key}” is missing from the words.", key=key))
        return fill(self.entries[key], **values)


class Step(Struct, frozen=True):
    """One screen of a lesson. Its texts are Markdown.

    Each kind is a subclass in the module of `tutor.steps` that has its name. As they stand here,
    the methods suit a step that is only read.
    """

    # A task has an id that is unique in its course, opens by that id, and waits to be done.
    is_task: ClassVar[bool] = False
    # The `###` parts that it may have, besides “formal”.
    parts: ClassVar[tuple[str, ...]] = ()
    # More failed tries than this bring it back for review; None if it never comes back.
    forgiven_failures: ClassVar[int | None] = None

    kind: str
    id: str
    course: str
    lesson: str
    title: str
    path: Path
    line: int
    words: Words
    plain: str
    formal: str
    hints: tuple[str, ...]
    mistakes: Mapping[str, str]
    was: str  # LESSON/ID, if it has moved since learners saved their progress

    @classmethod
    def read(cls, section: "Section", **fields: Any) -> Self:
        return cls(plain=section.text, **fields)

    @property
    def key(self) -> str:
        """Names the step in saved progress. A task keeps it in any lesson."""
        place = self.id if self.is_task else f"{self.lesson}/{self.id}"
        return f"{self.course}/{self.was or place}"

    @property
    def label(self) -> str:
        """What lists call this kind of step."""
        return ""

    @property
    def python_name(self) -> str:
        return self.id.replace("-", "_")

    @property
    def folder(self) -> Path:
        """Where it keeps any Python files of its own."""
        return self.path.parent / self.python_name

    def without_hints(self) -> Self:
        return replace(self, hints=())

    def telling(self, formal: bool) -> str:
        return self.formal if formal and self.formal else self.plain

    def texts(self) -> dict[str, str]:
        """All that a translation must have too, by name."""
        texts = {"text": self.plain, "formal": self.formal}
        texts |= {f"hint {place}": hint for place, hint in enumerate(self.hints, 1)}
        return texts | {f"mistake {name}": text for name, text in self.mistakes.items()}

    def is_done(self, learner: "Achievements") -> bool:
        return learner.has_seen(self.key)

    def as_text(self, course: "Course", runtime: "Runtime") -> Iterator[str]:
        """The paragraphs that follow its telling in `tutor read`."""
        yield from ()

    def key_points(self, formal: bool) -> Iterator[str]:
        """Markdown for the head of its lesson in the revision notes."""
        yield from ()

    def notes(self, course: "Course", runtime: "Runtime", learner: "Achievements") -> Iterator[str]:
        """Markdown on the learner's own work at it."""
        yield from ()

    def verify(self, course: "Course", runtime: "Runtime", original: bool) -> Iterator[AuthorError]:
        """Yield or raise its faults. It is asked in each language, the original first."""
        yield from ()

    def libraries(self) -> tuple[str, ...]:
        """The slow imports to keep loaded in a sandbox while its lesson is open."""
        return ()

    def lab(self, course: "Course") -> "Step | None":
        """The lab to keep loaded in the worker."""
        return None

    def warm(self, course: "Course", runtime: "Runtime") -> None:
        """Do ahead of time whatever would make it slow to use."""


class Lesson(Struct, frozen=True):
    id: str
    course: str
    number: int
    title: str
    summary: str
    path: Path
    words: Words
    steps: tuple[Step, ...]

    def place_of(self, step: Step) -> int:
        """By key, so that the step may be in another language."""
        return next((at for at, own in enumerate(self.steps) if own.key == step.key), 0)


class Course(Struct, frozen=True):
    id: str
    title: str
    summary: str
    assumes: str
    path: Path
    words: Words
    glossary: Mapping[str, str]
    lessons: tuple[Lesson, ...]
    order: int
    show_solutions: bool
    closed: frozenset[str] = frozenset()  # the steps whose solutions an assignment hides, by key

    @property
    def folder(self) -> Path:
        return self.path.parent

    @overload
    def steps(self) -> Iterator[Step]: ...
    @overload
    def steps(self, kind: type[S]) -> Iterator[S]: ...
    def steps(self, kind: type[Step] = Step) -> Iterator[Step]:
        for lesson in self.lessons:
            yield from (step for step in lesson.steps if isinstance(step, kind))

    @property
    def levels(self) -> "tuple[Level, ...]":
        """Arranging its lines would show a solution that the course may hide."""
        return ("arrange", "blanks", "scratch") if self.show_solutions else ("blanks", "scratch")

    @property
    def tasks(self) -> dict[str, Step]:
        return {step.id: step for step in self.steps() if step.is_task}
