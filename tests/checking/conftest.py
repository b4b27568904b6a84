import pytest

from tutor.checking import Checker
from tutor.course.catalogue import Catalogue, course_folders
from tutor.sandbox import Sandboxes
from tutor.steps.exercise import ExerciseStep


@pytest.fixture(scope="session")
def checker():
    with Sandboxes() as sandboxes:
        yield Checker(sandboxes)


@pytest.fixture(scope="session")
def catalogue():
    return Catalogue.read(course_folders())


@pytest.fixture
def check(checker, catalogue):
    return lambda exercise, code: checker.check(catalogue.task(exercise, ExerciseStep), code)


@pytest.fixture
def sigmoid(check):
    """Check a `sigmoid` with this body, beside a right `decide`."""

    def check_body(body, before=""):
        return check(
            "sigmoid",
            f"{before}def sigmoid(z):\n    {body}\n"
            "def decide(scores, threshold=0.5):\n"
            "    return [int(sigmoid(z) > threshold) for z in scores]\n",
        )

    return check_body
