import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tools.classes import assignment
from tests.tools.course import write_course
from tutor.classroom.assignment import Assignment
from tutor.course.catalogue import Catalogue, course_folders
from tutor.errors import InputError


def listed(tutor, *options):
    code, out, err = tutor(*options)
    assert code == 0
    return [line.split()[0] for line in out.splitlines()], err


def test_an_added_course_stands_beside_the_others_until_removed(tutor, tmp_path):
    built_in, course = listed(tutor, "courses")[0], write_course(tmp_path)
    for _twice in range(2):
        assert tutor("courses", "add", course)[0] == 0
    assert listed(tutor, "courses") == ([*built_in, "tiny"], "")
    assert "def double" in tutor("show", "tiny/double")[1]
    assert "already" in tutor("courses", "add", write_course(tmp_path / "other"))[2]
    assert tutor("courses", "remove", "tiny")[0] == 0
    assert listed(tutor, "courses")[0] == built_in
    assert tutor("courses", "remove", built_in[0])[0] == 2


def test_a_course_that_is_gone_or_relative_is_left_out(tutor, tmp_path, monkeypatch):
    built_in = listed(tutor, "courses")[0]
    tutor("courses", "add", write_course(tmp_path / "gone"))
    shutil.rmtree(tmp_path / "gone")
    monkeypatch.chdir(write_course(tmp_path))
    monkeypatch.setenv("TUTOR_COURSES", ":.")
    names, err = listed(tutor, "courses")
    assert names == built_in
    assert re.fullmatch(r"tutor: A course is left out.*gone/tiny.*\n", err)
    assert tutor("data", "list")[0] == 0


def test_every_named_course_counts_wherever_it_is_named(tutor, tmp_path):
    a, b, c = (write_course(tmp_path).rename(tmp_path / name) for name in "abc")
    options = "--course", a, "courses", "--course", b, "list", "--course", c, "--course", a
    assert listed(tutor, *options)[0] == ["a", "b", "c"]


def test_a_copy_of_a_built_in_course_stands_beside_it(tutor, tmp_path):
    assert tutor("new-course", tmp_path / "ours", "--from", "foundations")[0] == 0
    assert tutor("courses", "add", tmp_path / "ours")[0] == 0
    assert tutor("show", "ours/mean-loss") == tutor("show", "foundations/mean-loss")


def test_a_draft_and_the_manuals_example_are_assignments(tutor, school):
    code, draft, _err = tutor("class", "draft", "tiny/twice", "tiny/half")
    assert (code, school.create(text=draft)[0]) == (0, 0)
    assert list(Assignment.parse(draft, "").work) == list(Assignment.parse(assignment(), "").work)
    page = (Path(__file__).parents[2] / "docs/teaching.md").read_text()
    example = Assignment.parse(re.search(r"```toml\n(.*?)```", page, re.S)[1], "")
    assert not list(example.faults(Catalogue.read(course_folders())))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("tiny/double", "tiny/doubel", "Did you mean “tiny/double”"),
        ("tiny/double", "tiny/fit", "no task “tiny/fit”"),
        ("tiny/double", "physics/double", "needs the course “physics”"),
        ("marks = 1", 'level = "blanks"', "has no level"),
        ("marks = 1", "marks = nan", "marks"),
        ("marks = 1", "mark = 1", "unknown field `mark`"),
        ("scratch", "arrange", "solutions are closed"),
        ("solutions = false", 'due = "Friday"', "due"),
        ("[work]", "[work", "line 4"),
    ],
)
def test_a_wrong_assignment_is_explained_and_makes_no_folder(school, old, new, cause):
    code, _out, err = school.create(text=assignment("solutions = false").replace(old, new))
    assert code == 2
    assert cause in err
    assert not school.folder.exists()


@given(st.dates() | st.datetimes() | st.times() | st.integers() | st.text())
def test_any_due_date_is_usable_or_refused(due):
    try:
        parsed = Assignment.parse(assignment(f"due = {due}"), "file")
    except InputError as error:
        refusal = str(error)
    else:
        refusal = None
        assert parsed.is_late(parsed.due.timestamp() + 1)
    assert refusal is None or refusal.startswith("file is not an assignment")


def test_a_place_where_others_could_swap_the_folder_is_refused(school, tmp_path, tutor):
    tmp_path.chmod(0o777)
    assert f"others can write to {tmp_path}" in school.create()[2]
    tmp_path.chmod(0o1777)
    assert school.create()[0] == 0
    assert "exists" in school.create()[2]
    (school.folder / "handins").chmod(0o1777)
    assert "others can list" in tutor("class", "join", school.folder)[2]
    assert "others can list" in tutor("report", school.folder)[2]


def test_a_disk_that_ignores_permissions_is_refused(school, monkeypatch):
    monkeypatch.setattr(Path, "chmod", lambda *_: None)
    assert "keeps no owners or permissions" in school.create()[2]
    assert not school.folder.exists()
