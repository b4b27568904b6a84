import os
import re

import pytest

from tests.tools.app import running, until
from tests.ui.test_snapshots import SNAPSHOTS, coloured, plain
from tutor.projects import wording
from tutor.projects.runs import kept_runs

ENDLESS = "def predict(a, b, numbers):\n    yield [0] * 100\n    while True: 0"
EXACT = "def predict(a, b, numbers):\n    return [n >= 50 for n in numbers]"


async def run(app, code=None):
    if code:
        await app.press("ctrl+a")
        await app.paste(code)
    await app.press("ctrl+r")
    if code != ENDLESS:
        await finished(app)


async def finished(app):
    await until(lambda: not app.view.runner.running)
    await app.settle()


async def test_a_run_outlives_its_page_and_escape_stops_it(sample):
    async with running("sizes", course=sample) as app:
        await run(app, ENDLESS)
        await app.press("ctrl+n", "ctrl+p")
        await until(lambda: "Epoch 1: 0.500" in app.text)
        assert "Esc Stop" in app.text
        await app.press("escape")
        assert "Stopped." in app.text
        assert "Esc Contents" in app.text
        await run(app, ENDLESS)  # and quitting does not wait for this one
        app.session.close()
        kept = kept_runs(app.session.progress, app.view.step.key)
        assert [run.status for run in kept] == ["stopped", "stopped"]


async def test_a_result_is_recalled_and_says_when_the_code_has_changed(sample):
    async with running("sizes", course=sample) as app:
        await run(app, EXACT)
    async with running("sizes", course=sample) as app:
        assert "You have beaten" in app.text
        await app.type("#")
        assert "For an earlier version" in app.text


async def test_runs_are_compared_tested_and_brought_back(sample):
    async with running("sizes", course=sample) as app:
        starter = app.view.editor.text
        await run(app)
        await run(app, EXACT)
        await app.press("f6", "space", "down", "enter")
        assert "Run 2 (1.000) → Run 1 (0.850)" in app.text
        await app.press("escape", "t", "enter")
        await finished(app)
        assert "0.500 on the test split. You have looked at the test split 1 time." in app.text
        assert len(kept_runs(app.session.progress, app.view.step.key)) == 2
        await app.press("f6", "down")
        assert re.search(r"0.850 .* test 0.500", app.text)
        await app.press("e")
        assert app.view.editor.text == starter


async def test_hints_come_one_at_a_time_and_one_can_start_from_nothing(sample):
    async with running("letters", course=sample) as app:
        await app.press("f4")
        assert "Hint 1/2" in app.text
        assert "Hint 2/2" not in app.text
        await app.press("f4", "f4", "f8", "down", "enter")
        assert app.view.record.hints == 2
        signatures = "def train(text):\n    pass\n\ndef probabilities(model, letter):\n    pass"
        assert app.view.editor.text == signatures


@pytest.mark.parametrize("size", [(80, 24), (160, 50)], ids=["80x24", "160x50"])
async def test_the_screens_look_as_they_did(sample, size, monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setattr(wording, "_duration", lambda run: "0.1 s")
    monkeypatch.setattr(wording, "_date", lambda run: "2027-01-15 08:00")
    screens = {}
    async with running("sizes", size=size, course=sample) as app:
        await run(app)
        screens["project"] = app.rows
        await run(app, EXACT)
        for name, key in (("runs", "f6"), ("comparison", "enter")):
            await app.press(key)
            screens[name] = app.rows
    for name, rows in screens.items():
        path = SNAPSHOTS / f"{name}-{size[0]}x{size[1]}-dark.ansi"
        shown = "".join(map(coloured, rows))
        if os.environ.get("TUTOR_SNAPSHOTS") == "update":
            path.write_text(shown, encoding="utf-8")
        expected = path.read_text(encoding="utf-8")
        assert plain(shown) == plain(expected)
        assert shown == expected
