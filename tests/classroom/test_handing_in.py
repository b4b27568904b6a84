import errno
import shutil
import threading
from pathlib import Path

import pytest

from tests.tools.app import running, until
from tests.tools.classes import assignment
from tests.tools.course import DOUBLE, HALVE, RIGHT, WRONG
from tutor.classroom import courier, membership
from tutor.classroom.inbox import Inbox
from tutor.cli import shared
from tutor.progress import Progress


def received(school):
    inbox = Inbox(school.folder)
    inbox.poll()
    [learner] = inbox.learners.values()
    return learner


@pytest.fixture
def check(tutor, tmp_path):
    def run(code):
        (tmp_path / "answer.py").write_text(code)
        return tutor("check", "tiny/double", tmp_path / "answer.py")

    return run


@pytest.fixture
def hang(monkeypatch):
    """Once called, the class folder does not answer until the test ends."""
    over = threading.Event()
    yield lambda: monkeypatch.setattr(courier, "hand_in", lambda ledger: over.wait())
    over.set()


def test_only_the_assignments_work_goes_and_only_while_joined(school, tutor, check):
    progress = Progress()
    progress.keep_draft("tiny/other", "PRIVATE")
    progress.keep_draft(f"{DOUBLE}#1", "PRIVATE")
    progress.visit("tiny/PRIVATE")
    progress.save()
    assert check(WRONG)[2] == ""
    school.join()
    assert "Handed in to" in check(RIGHT)[2]
    assert tutor("class", "leave")[0] == 0
    assert check(WRONG)[2] == ""
    record = received(school).record(DOUBLE)
    assert (record.tries, record.solution) == (2, RIGHT)
    [file] = (school.folder / "handins").iterdir()
    assert "PRIVATE" not in file.read_text()


def test_a_sitting_does_not_undo_what_another_handed_in(school, check):
    school.join()
    older = Progress()
    check(RIGHT)
    older.take_hint(HALVE, 1)
    membership.hand_in(older.ledger)
    assert received(school).record(DOUBLE).solved
    assert received(school).record(HALVE).hints == 1


@pytest.mark.parametrize("fault", ["gone", "closed", "full", "hung"])
def test_a_failing_folder_costs_no_progress(school, check, hang, monkeypatch, fault):
    def full(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    school.join()
    monkeypatch.setattr(shared, "HAND_IN_SECONDS", 0.1)
    {
        "gone": lambda: shutil.rmtree(school.folder),
        "full": lambda: monkeypatch.setattr(membership, "replacing", full),
        "closed": lambda: (school.folder / "handins").chmod(0o700),
        "hung": hang,
    }[fault]()
    code, _out, err = check(RIGHT)
    assert code == 0
    assert "Not handed in yet" in err
    assert Progress().record(DOUBLE).solved


async def test_the_app_works_and_quits_while_the_folder_hangs(school, hang, monkeypatch):
    school.join()
    hang()
    monkeypatch.setattr(courier, "HUNG_SECONDS", 0.05)
    async with running("tiny/double", course=school.course) as app:
        await app.paste("x + x")
        await app.press("ctrl+r")
        await until(lambda: "does not answer" in app.text)
        await app.press("escape", "escape")
        assert "does not answer" in app.text
    assert Progress().record(DOUBLE).solved


async def test_a_learner_sees_the_work_does_it_and_leaves(school):
    school.join("due = 2031-05-06")
    async with running(course=school.course) as app:
        for shown in ("Week 1", "3 of 3 to do", "due 2031-05-06 23:59", "Handed in to"):
            assert shown in app.text
        await app.press("enter", "down", "enter")
        await app.paste("x + x")
        await app.press("ctrl+r")
        await until(lambda: received(school).record(DOUBLE).solved)
        await app.press("escape", "escape")
        assert "2 of 3 to do" in app.text
        await app.press("enter", "end", "enter")
        assert membership.joined()
        await app.press("enter")
        assert "Week 1" not in app.text
        assert not membership.joined()


async def test_closed_hints_and_solutions_are_closed_every_way(school, tutor):
    progress = Progress()
    progress.take_hint(DOUBLE, 1)
    progress.choose_level(DOUBLE, "arrange")
    progress.save()
    school.join("hints = false\nsolutions = false")
    assert tutor("show", "tiny/double", "--level", "arrange")[0] == 2
    assert "is right" not in tutor("read", "tiny/twice")[1]
    async with running("tiny/double", course=school.course) as app:
        seen = [app.text]
        await app.press("ctrl+l", "ctrl+l", "ctrl+l")
        await app.paste("x + x")
        for key in ("f4", "f4", "f4", "f4", "ctrl+r", "f4", "f4", "ctrl+k"):
            await app.press(key)
            seen.append(app.text)
        assert app.session.progress.record(DOUBLE).solved
    for closed in ("Think.", "2 * x", "Arrange", "F4"):
        assert closed not in "".join(seen)
    tutor("class", "leave")
    assert "2 * x" in tutor("show", "tiny/double", "--level", "arrange")[1]


def test_a_changed_assignment_arrives_and_closes_only_its_own_work(school, tutor):
    school.join()
    assert Progress().record(HALVE).level == "scratch"
    changed = assignment("solutions = false").replace(f'"{HALVE}"', "#")
    for text in (changed, "title = "):
        (school.folder / "assignment.toml").write_text(text)
        membership.hand_in(Progress().ledger)
        assert tutor("show", "tiny/double", "--level", "arrange")[0] == 2
        assert tutor("show", "tiny/halve", "--level", "arrange")[0] == 0


async def test_a_projects_ideas_are_closed_with_its_hints(school, tutor, monkeypatch):
    sample, idea = Path(__file__).parents[1] / "projects/sample", "Take the limit"
    monkeypatch.setenv("TUTOR_COURSES", str(sample))
    assert idea in tutor("read", "sample/own")[1]
    school.create(text='title = "A"\nhints = false\nwork = { "sample/sizes" = {} }')
    tutor("class", "join", school.folder)
    assert idea not in tutor("read", "sample/own")[1]
    async with running("sizes", course=sample) as app:
        await app.press("f4")
        assert idea not in app.text
        assert "F4" not in app.text


def test_a_projects_starter_does_not_give_a_closed_solution(school, tutor, monkeypatch):
    monkeypatch.setenv("TUTOR_COURSES", str(Path(__file__).parents[1] / "projects/sample"))
    assert "___" not in tutor("show", "sample/sizes")[1]
    school.create(text='title = "A"\nsolutions = false\nwork = { "sample/double" = {} }')
    tutor("class", "join", school.folder)
    assert "___" in tutor("show", "sample/sizes")[1]
