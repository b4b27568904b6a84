import csv
import io
from random import Random

import pytest

from tests.tools.classes import assignment
from tests.tools.course import DOUBLE, GUESS, HALVE, RIGHT, WRONG
from tutor.cli import report
from tutor.progress import Progress
from tutor.progress.backups import back_up
from tutor.sandbox import enforced

pytestmark = pytest.mark.skipif(not enforced(), reason="the kernel does not enforce the sandbox")
HALF = "def halve(x):\n    return x / 2\n"


@pytest.fixture
def hand_in(school):
    """Backups beside an assignment, which need no accounts."""
    school.folder.mkdir()
    (school.folder / "assignment.toml").write_text(assignment())

    def write(name, options=(), level="blanks", **solutions):
        progress = Progress()
        for option in options:
            progress.add_try(GUESS, passed=True, option=option)
        for exercise, code in solutions.items():
            progress.choose_level(f"tiny/{exercise}", level)
            progress.add_try(f"tiny/{exercise}", passed=True, code=code)
        back_up(progress, school.folder / name)

    return write


@pytest.fixture
def marks(school, tutor):
    def read(*columns):
        code, out, _err = tutor("report", school.folder, "--marks", "--csv")
        assert code == 0
        rows = csv.DictReader(io.StringIO(out))
        return {row["learner"]: " ".join(row[name] for name in columns) for row in rows}

    return read


def test_marks_come_from_the_code_the_level_and_the_first_answer(school, hand_in, marks, tutor):
    hand_in("all", [1], "scratch", double=RIGHT, halve=HALF)
    hand_in("easier", [0, 1], double=RIGHT, halve=HALF)
    hand_in("=forger", double=WRONG)
    assert marks(GUESS, DOUBLE, HALVE, "total", "out_of", "late", "rejected") == {
        "all": "1 2 3.5 6.5 6.5 0 0",
        "easier": "0 2 0 2 6.5 0 0",
        "'=forger": "0 0 0 0 6.5 0 1",
    }
    (school.folder / "assignment.toml").write_text(assignment("due = 2020-01-01"))
    _code, out, err = tutor("report", school.folder, "--marks")
    assert {"all 1 2 3.5 6.5 3 0", "=forger: double"} <= {
        " ".join(line.split()) for line in out.splitlines()
    }
    assert err == ""


def test_code_that_knows_only_the_learners_cases_earns_nothing(school, hand_in, marks, tutor):
    cases = school.course / "lesson01_twice/double/cases.py"
    cases.write_text(cases.read_text().replace("(3, 8, -5)", "[random.random()]"))
    hand_in("parrot", double=f"def double(x):\n    return {2 * Random('double').random()}\n")
    hand_in("honest", double=RIGHT)
    assert "parrot,tiny/twice,tiny,double,confirmed" in tutor("report", school.folder, "--csv")[1]
    assert marks("total") == {"honest": "2", "parrot": "0"}
    assert (school.folder / ".seed").stat().st_mode & 0o077 == 0


def test_code_that_cannot_be_run_safely_gets_no_mark_at_all(hand_in, marks, monkeypatch):
    monkeypatch.setattr(report, "enforced", lambda: False)
    hand_in("a", [1], double=RIGHT)
    assert marks(GUESS, DOUBLE, HALVE, "total") == {"a": "1  0 "}


def test_a_project_is_run_again(school, tmp_path, tutor, marks, monkeypatch):
    tutor("new-course", tmp_path / "weather")
    monkeypatch.setenv("TUTOR_COURSES", str(tmp_path / "weather"))
    school.folder.mkdir()
    (school.folder / "assignment.toml").write_text(tutor("class", "draft", "weather/learning")[1])
    for name, result in (("good", "todays"), ("poor", "[0.0] * len(todays)")):
        progress = Progress()
        progress.add_try("weather/forecast", passed=True, code=f"predict = lambda todays: {result}")
        back_up(progress, school.folder / name)
    assert marks("total", "rejected") == {"good": "5 0", "poor": "0 1"}


def test_a_report_names_the_work_that_it_could_not_place(school, hand_in, tutor, monkeypatch):
    hand_in("a", double=RIGHT)
    monkeypatch.delenv("TUTOR_COURSES")
    assert "1 learner on tasks of “tiny”" in tutor("report", school.folder)[2]
    assert "needs the course “tiny”" in tutor("report", school.folder, "--marks")[2]
