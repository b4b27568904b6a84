"""The home screen with an assignment, and the teacher's live report."""

import time
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from tests.tools.app import Driver, running, until
from tests.tools.classes import assignment
from tests.tools.course import DOUBLE, GUESS, HALVE, RIGHT, WRONG, write_course
from tests.ui.test_snapshots import assert_unchanged
from tutor.classroom import folder
from tutor.course.catalogue import Catalogue, course_folders
from tutor.i18n import LANGUAGES, use_language
from tutor.progress import Progress
from tutor.session import Session
from tutor.ui.app import TutorApp
from tutor.ui.screens.room import RoomPage

SIZES = pytest.mark.parametrize("size", [(80, 24), (160, 50)], ids=["80x24", "160x50"])


@pytest.fixture
def join(tutor, tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setattr(folder, "account_name", lambda uid: "teacher")

    def run(text, *options):
        folder.create(tmp_path / "class", text.encode())
        assert tutor("class", "join", tmp_path / "class", *options)[0] == 0

    return run


@pytest.mark.parametrize("language", LANGUAGES)
async def test_home_holds_every_course_and_an_assignment(join, tutor, language):
    join(tutor("class", "draft", "foundations/rules")[1])
    use_language(language)
    async with running() as app:
        assert app.misfits() == []
        await app.press("enter")
        assert app.misfits() == []


async def test_home_scrolls_when_there_are_more_courses(tmp_path, monkeypatch):
    added = (write_course(tmp_path).rename(tmp_path / name) for name in "abcde")
    monkeypatch.setenv("TUTOR_COURSES", ":".join(map(str, added)))
    first = Catalogue.read(course_folders()).courses[0].lessons[0].title
    async with running() as app:
        assert (first in app.text, "Review" in app.text) == (True, False)
        await app.press("end")
        assert (first in app.text, "Review" in app.text) == (False, True)


@SIZES
async def test_the_assignment_looks_as_it_did(join, tmp_path, size):
    course = write_course(tmp_path)
    join(assignment("due = 2099-01-15\nsolutions = false"), "--course", course)
    async with running(size=size, course=course) as app:
        assert_unchanged(app, f"home-assignment-{size[0]}x{size[1]}-dark")
        await app.press("enter")
        assert_unchanged(app, f"assignment-{size[0]}x{size[1]}-dark")


def learner(mistakes=(), code=WRONG, minutes_ago=0, verdict="That is x times itself."):
    progress = Progress()
    with pytest.MonkeyPatch.context() as patch:
        then = time.time() - 60 * minutes_ago - 1
        patch.setattr(time, "time", lambda: then)
        progress.add_try(GUESS, passed=False, option=0)
        then += 0.1
        progress.add_try(GUESS, passed=True, option=1)
        then += 0.1
        for mistake in mistakes:
            progress.keep_draft(DOUBLE, code)
            progress.add_try(DOUBLE, passed=False, mistake=mistake, code=code)
            progress.keep_verdict(DOUBLE, passed=False, text=verdict, code=code)
    return progress


@asynccontextmanager
async def watching(tmp_path, learners, size=(80, 24)):
    place = tmp_path / "class"
    folder.create(place, assignment().encode())
    inbox = SimpleNamespace(folder=place, learners=learners, problems={}, poll=lambda most: None)
    session = Session([write_course(tmp_path)], Progress())
    app = TutorApp(session, only=lambda: RoomPage(session, inbox, folder.read_assignment(place)))
    async with app.run_test(size=size) as pilot:
        driver = Driver(app, pilot)
        await driver.settle()
        yield driver


@pytest.fixture
def thirty(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    learners = {f"learner{number:02}": learner(["same"] * (number % 3)) for number in range(30)}
    learners["learner07"] = learner(["same", None, "squared"], minutes_ago=4)
    learners["learner21"] = learner(["same"] * 4 + ["squared"], minutes_ago=12)
    learners["learner03"].choose_level(HALVE, "scratch")
    for key in (DOUBLE, HALVE):
        learners["learner03"].add_try(key, passed=True, code=RIGHT)
    return learners


@SIZES
async def test_the_room_looks_as_it_did(tmp_path, thirty, size):
    async with watching(tmp_path, thirty, size) as app:
        assert_unchanged(app, f"room-{size[0]}x{size[1]}-dark")
        await app.press("enter")
        assert_unchanged(app, f"room-code-{size[0]}x{size[1]}-dark")


async def test_the_highlight_and_the_code_follow_their_learner(tmp_path, thirty):
    async with watching(tmp_path, thirty) as app:
        await app.press("end")
        assert "▌ learner29" in app.text
        thirty["learner29"] = learner(["same"] * 3, minutes_ago=30)
        await until(lambda: "3 stuck" in app.text and "3 tries, 30 min" in app.text)
        await app.press("enter")
        assert "x * x" in app.text
        thirty["learner29"] = edited = learner(["same"])
        edited.keep_draft(DOUBLE, "x ** 7")
        await until(lambda: "x ** 7" in app.text)
        assert "has changed since this verdict" in app.text
        await app.press("left")
        assert "Nine" in app.text


async def test_whatever_a_learner_hands_in_is_only_text(tmp_path):
    text = "[/bold]\x1b[2J\u202e\ud800\0" + "\n\t(" * 30_000
    hostile = learner([text], code=text, verdict=text)
    hostile.add_try(GUESS, passed=False, option=-(10**30))
    hostile.visit(text)
    learners = {}
    async with watching(tmp_path, learners) as app:
        assert "Nobody yet" in app.text
        await app.press("enter", "down")
        learners["mallory"] = hostile
        await until(lambda: "mallory" in app.text)
        seen = app.text
        for key in ("enter", "right", "pagedown", "right", "escape", "ctrl+l", "f9", "f1"):
            await app.press(key)
            seen += app.text
    assert "[/bold]\\x1b[2J\\u202e" in seen
    assert not set(seen) & set("\x1b\u202e\0")
