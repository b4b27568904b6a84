"""course.toml: a course's settings, and the corpora that it declares."""

import re
import tomllib
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from tutor.course.model import AuthorError
from tutor.course.sections import read_text
from tutor.errors import InputError
from tutor.i18n import _
from tutor.paths import LESSONS

MANIFEST = "course.toml"
_DEFAULTS = {"order": 100, "show_solutions": True}
_Name = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9][a-z0-9_-]*\Z")]


class File(msgspec.Struct, frozen=True):
    name: Annotated[str, msgspec.Meta(pattern=r"^\w[\w.-]*\Z")]
    size: Annotated[int, msgspec.Meta(gt=0)]
    sha256: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]


class Corpus(msgspec.Struct, frozen=True):
    title: str
    files: Annotated[tuple[File, ...], msgspec.Meta(min_length=1)]
    licence: str
    credit: str
    address: Annotated[str, msgspec.Meta(pattern="^https?://")]  # of the files' folder
    loader: str  # the course's module whose `load()` returns the corpus, or its stand-in
    default: bool = False  # for `tutor train`
    name: str = ""
    course: Path = Path()

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


# By name: those of the built-in courses, and of any other once its manifest has been read.
CORPORA: dict[str, Corpus] = {}


def read_manifest(course: Path) -> dict[str, int]:
    """Return the course's settings, and add its corpora to `CORPORA`."""
    path = course / MANIFEST
    text = read_text(path)

    def error_at(name: str, problem: str) -> AuthorError:
        return AuthorError(path, text.partition(name)[0].count("\n") + 1, problem)

    try:
        settings = tomllib.loads(text)
        corpora = msgspec.convert(settings.pop("corpora", {}), dict[_Name, Corpus])
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        raise AuthorError(path, int(line[1]) if line else 1, str(error)) from error
    except msgspec.ValidationError as error:
        raise error_at("corpora", str(error)) from error
    for name, value in settings.items():
        if type(value) is not type(_DEFAULTS.get(name)):
            problem = _("Expected “order = NUMBER” or “show_solutions = true” or “false”.")
            raise error_at(name, problem)
    for name, corpus in corpora.items():
        first = CORPORA.setdefault(name, replace(corpus, name=name, course=course))
        if first.course != course and first.files != corpus.files:
            raise error_at(name, _("Another course has a different corpus “{name}”.", name=name))
    return _DEFAULTS | settings


def find_corpus(name: str) -> Corpus:
    if name not in CORPORA:
        problem = _("There is no corpus “{name}”. The corpora are {names}.")
        raise InputError(problem.format(name=name, names=", ".join(CORPORA)))
    return CORPORA[name]


def built_in_courses() -> list[Path]:
    return sorted(manifest.parent for manifest in LESSONS.glob(f"*/{MANIFEST}"))


for _course in built_in_courses():
    read_manifest(_course)
