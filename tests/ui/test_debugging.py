"""The replay, the console and the learning curves, as a learner meets them."""

import os

import pytest

from tests.tools.app import running, until
from tests.ui.test_snapshots import SNAPSHOTS, coloured, plain
from tutor.course.sources import reference

WRONG = """\
def power(z):
    print("z is", z)
    return sum(z**k for k in range(3))

def sigmoid(z):
    parts = [1, 1]
    parts[1] = power(z)
    return parts[0] / parts[1] + 1
"""


async def fail(app, code=WRONG):
    app.view.editor.rewrite(code)
    await app.press("ctrl+r")


async def test_the_keys_come_with_a_failing_call_and_go_with_it():
    async with running("sigmoid") as app:
        editor = app.view.editor
        starter = editor.text
        await app.press("ctrl+e", "ctrl+d", "ctrl+r")
        assert "Replay" not in app.text
        assert editor.text == starter
        await fail(app)
        assert "Ctrl+E Replay" in app.text
        assert "Ctrl+D" not in app.text
        await fail(app, reference(app.view.step))
        assert "Replay" not in app.text


async def test_a_replay_goes_forwards_backwards_and_over_calls():
    async with running("sigmoid") as app:
        await fail(app)
        await app.press("ctrl+e")
        await app.press("left", "right", "right")
        assert "▸  2" in app.text
        assert "sigmoid › power" in app.text
        assert "z is" not in app.text.split("printed")[1]
        await app.press("right")
        assert "printed  z is" in app.text
        await app.press("home", "down", "down")
        assert "▸  8" in app.text
        await app.press("up")
        assert "▸  7" in app.text
        await app.press("end", "right")
        assert "expected" in app.text
        await app.press("escape")
        assert app.view.editor.text == WRONG


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_the_marked_line_of_long_code_stays_in_sight(size):
    lines = "".join(f"    v{n} = {' + '.join('z' * 40)}\n" for n in range(30))
    async with running("sigmoid", size=size) as app:
        await fail(app, f"def sigmoid(z):\n{lines}    return 9\n")
        await app.press("ctrl+e")
        await app.press(*["right"] * 20)
        assert "▸ 22" in app.text
        assert "• v19" in app.text


async def test_the_console_takes_blocks_and_remembers_lines():
    async with running("sigmoid") as app:
        await fail(app)
        await app.press("f6")
        await app.type("t = 40\nfor k in (1, 1):\nt += k\n\nt\n")
        assert "\n  42\n" in app.text
        await app.press("escape", "f6", "up", "up", "up")
        assert ">>>     t += k" in app.text


async def test_an_endless_entry_can_be_stopped_or_left():
    async with running("sigmoid") as app:
        await app.press("f6")
        await app.type("t = 5\n")
        app.send(*"while t: pass", "enter")
        await until(lambda: "Ctrl+C Stop" in app.text)
        await app.press("ctrl+c")
        await app.type("t * t\n")
        assert "Stopped.\n  >>> t * t\n  25" in app.text
        cancellation = app.app.page.cancellation
        await app.press(*"while t: pass", "enter", "escape")
        assert cancellation.cancelled


@pytest.mark.parametrize("size", [(80, 24), (160, 50)], ids=["80x24", "160x50"])
@pytest.mark.parametrize(
    ("name", "keys"),
    [("replay", ["ctrl+e", "down", "down"]), ("console", ["f6", "up", "enter", *"z +", "enter"])],
)
async def test_a_screen_looks_as_it_did(name, keys, size, monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    async with running("sigmoid", size=size) as app:
        await fail(app)
        for key in keys:
            await app.press(key)
        shown = "".join(map(coloured, app.rows))
    path = SNAPSHOTS / f"{name}-{size[0]}x{size[1]}-dark.ansi"
    if os.environ.get("TUTOR_SNAPSHOTS") == "update":
        path.write_text(shown, encoding="utf-8")
    assert plain(shown) == plain(path.read_text(encoding="utf-8"))
    assert shown == path.read_text(encoding="utf-8")


async def test_code_that_still_runs_can_be_trained_with():
    async with running("training-step") as app:
        right = reference(app.view.step)
        await fail(app, right.replace("model(ids)", "model()"))
        assert "Ctrl+D" not in app.text
        await fail(app, right.replace("optimizer.step()", "pass"))
        await app.press("ctrl+d")
        assert "Your loss stays at" in app.text
        assert "── yours" in app.text
        assert not app.misfits()
