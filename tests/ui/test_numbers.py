import os
import random

import pytest

from tests.lessons.test_calculations import ROWS
from tests.tools.app import running
from tests.tools.calculations import KEY, with_calculation
from tests.ui.test_snapshots import SNAPSHOTS, coloured, plain
from tutor.progress import Progress
from tutor.progress.revision import reviews

RIGHT_CODE = "return distance * slope + start"


@pytest.fixture
def sample(tmp_path):
    random.seed(0)
    return with_calculation(tmp_path)


async def answer(app, value):
    await app.type(f"{value}\n")


async def open_exam(app):
    await app.open(app.session.resume(), "contents")
    await app.press("end", "enter")


async def test_a_mistake_is_named_then_a_pass_shows_the_solution_and_comes_back(sample):
    async with running(KEY, course=sample) as app:
        view = app.view
        assert view.telling.size.height + view.reply.size.height == ROWS
        await answer(app, "twelve")
        assert "Type one number" in app.text
        await answer(app, view.posed.wrong["no-start"])
        assert "The start is still to add" in app.text
        await app.press("enter")
        await answer(app, str(view.posed.answer).replace(".", ","))
        assert "Pay for the kilometres" in app.text
        assert (view.record.tries, view.record.mistakes) == (2, {"no-start": 1})
        [review] = reviews(app.session.catalogue, app.session.progress)
        await app.open(None, review.key)
        assert app.view.posed != view.posed
        await answer(app, app.view.posed.answer)
        assert app.view.record.solved


async def test_the_values_stay_until_they_have_served(sample):
    async with running(KEY, course=sample) as app:
        first = app.view.posed
        await app.press("ctrl+p", "ctrl+n")
        assert app.view.posed == first
        await app.press("f4")
        await answer(app, first.answer)  # too late: this only turns the page
        await app.press("ctrl+p")
        assert app.view.record.revealed
        assert not app.view.record.solved
        assert (second := app.view.posed) != first
        await app.press("f8")
        assert app.view.posed != second


async def test_an_exam_gives_no_help_survives_leaving_and_touches_nothing(sample):
    async with running(course=sample) as app:
        await open_exam(app)
        await app.press("enter")
        await answer(app, right := app.view.posed.answer)
        await app.paste("return distance * slope")
        before = app.text
        await app.press("ctrl+r", "f3", "f4", "ctrl+k", "f5", "ctrl+t")
        assert app.text == before
    async with running(course=sample) as app:
        await app.press("enter")
        assert str(right) in app.text
        await app.press("escape", "end", "enter")
        assert "Enter again" in app.text
        await app.press("enter")
        assert "1 out of 4" in app.text
        assert "Reread lesson 1." in app.text
        await app.press("down", "enter")
        assert "A ride of 0 km is free" in app.text
        await app.press("f8", "tab")
        await app.paste(RIGHT_CODE)
        await app.press("ctrl+r")
        assert app.view.record.solved
        await app.press("escape")
        assert "1 out of 4" in app.text
        progress = app.session.progress
        assert not any(progress.record(step.key).started for step in app.session.catalogue.steps())
        assert reviews(app.session.catalogue, progress) == []
        await app.press("end", "enter")
        assert "paper 2" in app.text


async def test_a_number_that_cannot_be_read_stops_the_hand_in(sample):
    async with running(course=sample) as app:
        await open_exam(app)
        await app.press("enter")
        await answer(app, "1,453")
        assert "two ways" in app.text
        await app.press("escape", "end", "enter", "enter")
        assert "Question 1: “1,453”" in app.text
        assert "Your mark" not in app.text


@pytest.mark.parametrize("size", [(80, 24), (160, 50)], ids=["80x24", "160x50"])
async def test_the_screens_look_as_they_did(sample, size, monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    progress = Progress()
    progress.keep_controls(KEY, {"seed": 1})
    progress.save()
    shown = {}
    async with running(KEY, size=size, course=sample) as app:
        await answer(app, app.view.posed.answer)
        shown["number"] = "".join(map(coloured, app.rows))
        await open_exam(app)
        shown["exam"] = "".join(map(coloured, app.rows))
        await app.press("end", "enter", "enter")
        shown["marks"] = "".join(map(coloured, app.rows))
    for name, screen in shown.items():
        path = SNAPSHOTS / f"{name}-{size[0]}x{size[1]}-dark.ansi"
        if os.environ.get("TUTOR_SNAPSHOTS") == "update":
            path.write_text(screen, encoding="utf-8")
        assert plain(screen) == plain(path.read_text(encoding="utf-8"))
        assert screen == path.read_text(encoding="utf-8")
