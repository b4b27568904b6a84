import asyncio
import threading
import time

import pytest
from textual.screen import Screen
from textual.widget import Widget

from tests.tools.app import SAMPLE, running
from tutor.progress.store import DAY
from tutor.steps.figure import Picture


async def test_a_newcomer_walks_a_lesson_by_keyboard(course):
    async with running(course=course.folder) as app:
        await app.press("enter", "f2")
        assert "error = |g − y|" in app.text
        await app.press("enter", "enter")
        assert "cancel out" in app.text
        await app.press("down", "enter", "enter")
        assert "Total error 14" in app.text
        await app.press(*["left"] * 5)
        assert "Total error 9" in app.text
        await app.press("escape", "escape")
        assert "Continue  How wrong is a guess? › Move your guess" in app.text
    async with running(course=course.folder) as app:
        await app.press("enter")
        assert "Total error 9" in app.text
        assert app.session.formal


async def test_the_mouse_opens_answers_and_moves(course):
    async with running(course=course.folder) as app:
        await app.click("Start")
        await app.click("Next")
        await app.click("b  3")
        assert "3 degrees off" in app.text
        await app.click("Next")
        await app.click("━")
        assert "Total error 18" in app.text


async def test_any_step_opens_from_the_contents():
    async with running() as app:
        await app.press("down", "enter", "end", "right", "down", "enter")
        assert app.view.step == app.session.catalogue.courses[0].lessons[-1].steps[1]


async def test_help_and_the_glossary_are_one_key_away():
    async with running("sigmoid") as app:
        await app.press("f1")
        assert "run the checks" in app.text
        await app.press("escape", "f3", *"epoc")
        assert "One pass through" in app.text
        await app.press("escape")
        assert "___" in app.text


async def test_help_does_what_is_chosen_in_it():
    async with running("sigmoid") as app:
        await app.press("f1", *["down"] * 3, "enter")
        assert "Hint 1/3" in app.text


async def test_a_burst_of_keys_keeps_its_order_across_screens():
    async with running(course=SAMPLE) as app:
        await app.press("enter", "enter", "b", "enter", "ctrl+n", "ctrl+n", *"ab", "left", "c")
        assert app.view.editor.text.endswith("return acb")
        assert app.session.progress.record("sample/slope/five").solved


async def test_changing_language_keeps_the_place_and_the_draft():
    async with running("sigmoid") as app:
        english = app.view.step.title
        await app.press("-", "z", "ctrl+l")
        assert app.view.step.title != english
        assert app.view.step.title in app.text
        assert "exp(-z)" in app.text


@pytest.mark.parametrize(
    ("file", "step", "told"),
    [
        ("figures.py", "errors/errors", "figures.py"),
        ("mean_error/solution.py", "mean-error", "solution.py"),
    ],
)
async def test_a_broken_step_says_so_and_the_lesson_goes_on(course, file, step, told):
    (course.lesson / file).write_text("def (")
    async with running(f"weather/{step}", course=course.folder) as app:
        assert told in app.text.replace("\n  ", "")
        await app.press("ctrl+n")
        assert not app.view.step.key.endswith(step)


async def test_review_starts_afresh_and_leaves_the_saved_answer(course, monkeypatch):
    async with running("mean-error", course=course.folder) as app:
        await app.press("f4")
        await app.paste("abs(truth - guess)")
        await app.press("tab")
        await app.paste("len(truths)")
        await app.press("ctrl+r")
        await app.press("escape", "escape")
        assert "nothing is due" in app.text
        record = app.session.progress.record("weather/mean-error")
        saved = record.solution
    later = time.time() + 2 * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    async with running(course=course.folder) as app:
        assert "1 item is due" in app.text
        await app.press("end", "enter", "enter")
        assert "___" in app.text
        assert "from scratch" in app.text
        await app.paste("return sum(abs(guess - truth) for truth in truths) / len(truths)")
        await app.press("ctrl+r")
        await app.press("escape")
        assert "in 3 days" in app.text
        record = app.session.progress.record("weather/mean-error")
        assert record.solution == record.draft == saved


async def test_a_home_that_cannot_be_written_is_said_and_the_lesson_goes_on(course, home):
    home.write_text("a file where the folder should be")
    async with running("weather/errors/cancelling", course=course.folder) as app:
        await app.press("b", "enter")
        assert "cannot be saved" in app.text
        assert "Total error" in app.text
        home.unlink()


async def test_a_page_can_still_be_painted_while_its_language_is_changing():
    async with running("sigmoid") as app:
        place = app.text.split("\n")[0].split()[-1]
        app.session.switch_language()
        app.view.changed()
        await app.settle()
        assert app.text.split("\n")[0].endswith(place)


async def test_the_glossary_finds_english_terms_in_any_language():
    async with running("sigmoid") as app:
        await app.press("ctrl+l", "f3", *"threshold")
        assert "\n  seuil" in app.text


async def test_a_figure_that_finishes_drawing_as_it_is_left_does_not_keep_the_keys(monkeypatch):
    async with running("softmax") as app:
        while app.view.step.kind != "figure":
            await app.press("ctrl+n")
        figure, remove = app.view, app.view.remove

        async def remove_while_drawing():
            control = figure.default_focus()
            await remove()
            app.app.screen.set_reactive(Screen.focused, control)

        monkeypatch.setattr(figure, "remove", remove_while_drawing)
        await app.press("ctrl+n", "ctrl+p")
        assert app.view.step == figure.step


async def test_a_picture_that_is_ready_while_its_figure_is_being_removed_is_dropped(monkeypatch):
    async with running("softmax") as app:
        while app.view.step.kind != "figure":
            await app.press("ctrl+n")
        figure, is_leaving = app.view, threading.Event()

        class SlowToGo(Widget):
            async def on_unmount(self):
                await asyncio.sleep(0.05)  # for the figure's other widgets to go
                is_leaving.set()
                await asyncio.sleep(0.2)

        await figure.mount(SlowToGo())
        monkeypatch.setattr(figure, "_draw", lambda: is_leaving.wait(30) and Picture())
        figure.on_controls_changed()
        await app.press("ctrl+n")
        assert app.view.step.kind == "text"


async def test_the_outline_comes_and_goes_with_the_room_for_it():
    async with running("sigmoid") as app:
        first = app.session.catalogue.lesson_of(app.view.step).steps[0].title
        for size, is_shown in [((160, 50), True), ((80, 24), False), ((150, 30), True)]:
            await app.pilot.resize_terminal(*size)
            await app.settle()
            assert app.text.count(f"· {first}") == is_shown
