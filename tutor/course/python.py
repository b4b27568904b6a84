"""Imports a lesson's figures, labs and cases when a step needs them."""

from __future__ import annotations

import hashlib
import importlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, TypeVar

from tutor.course.model import AuthorError, Step
from tutor.errors import InputError, NotTrained
from tutor.i18n import _

if TYPE_CHECKING:  # reading a course's prose needs none of the kit
    from tutor.kit.exercises import Checks
    from tutor.kit.figures import Figure, Lab
    from tutor.kit.numbers import Calculation
    from tutor.kit.projects import Project

T = TypeVar("T")


def load_figure(step: Step) -> Figure:
    from tutor.kit.figures import Figure

    return _load(step, step.path.with_name("figures.py"), step.python_name, Figure)


def load_lab(step: Step) -> Lab:
    from tutor.kit.figures import Lab

    return _load(step, step.path.with_name("labs.py"), step.python_name, Lab)


def load_calculation(step: Step) -> Calculation:
    from tutor.kit.numbers import Calculation

    return _load(step, step.path.with_name("questions.py"), step.python_name, Calculation)


def load_checks(step: Step) -> Checks:
    from tutor.kit.exercises import Checks

    return _load(step, step.folder / "cases.py", "CHECKS", Checks)


def load_project(step: Step) -> Project:
    from tutor.kit.projects import Project

    return _load(step, step.folder / "project.py", "PROJECT", Project)


@contextmanager
def blaming_author(step: Step) -> Iterator[None]:
    """Turn a crash in a course's code into an error at the course's last line involved."""
    try:
        yield
    except (InputError, NotTrained):
        raise
    except SyntaxError as error:
        raise AuthorError(
            Path(error.filename or step.path), error.lineno or 1, error.msg
        ) from error
    except Exception as error:
        path, line = step.path, step.line
        for frame in traceback.extract_tb(error.__traceback__):
            if Path(frame.filename).is_relative_to(step.path.parents[1]):
                path, line = Path(frame.filename), frame.lineno or 1
        raise AuthorError(path, line, f"{type(error).__name__}: {error}") from error


def _load(step: Step, file: Path, name: str, kind: type[T]) -> T:
    course = step.path.parents[1]
    found = None
    if file.is_file():
        with blaming_author(step):
            parts = file.relative_to(course).with_suffix("").parts
            module = import_from(course, ".".join(parts))
        found = getattr(module, name, None)
    if not isinstance(found, kind):
        problem = _(
            "This step needs a {kind} named “{name}” in {file}.",
            kind=kind.__name__,
            name=name,
            file=file.relative_to(course),
        )
        raise AuthorError(step.path, step.line, problem)
    return found


def import_from(course: Path, module: str) -> ModuleType:
    """The course's folder becomes a package, wherever it is, so that its relative imports work."""
    name = "course_" + hashlib.sha256(bytes(course)).hexdigest()[:12]
    if name not in sys.modules:
        spec = ModuleSpec(name, loader=None, is_package=True)
        spec.submodule_search_locations = [str(course)]
        sys.modules[name] = module_from_spec(spec)
    return importlib.import_module(f"{name}.{module}")
