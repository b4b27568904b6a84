"""Each kind of screen, cell by cell. `cat` shows one; TUTOR_SNAPSHOTS=update rewrites them."""

import os
import re
import time
from itertools import groupby
from pathlib import Path

import pytest
from rich.style import Style

from tests.tools.app import SAMPLE, running
from tutor.progress import Progress

SNAPSHOTS = Path(__file__).with_name("snapshots")
RIGHT = "distance * slope + start"
# Where each starts, then its keys. What is not a key's name is pasted.
SCREENS = {
    "home": (None, []),
    "contents": ("slope", ["escape", "right"]),
    "text": ("slope", []),
    "glossary": ("slope", ["f3"]),
    "question": ("sample/slope/five", ["a", "down"]),
    "figure": ("sample/slope/tilt", ["right"]),
    "controls": ("sample/slope/desk", ["down"] * 4),
    "exercise": ("fare", ["f4"]),
    "help": ("fare", ["f1"]),
    "failed": ("fare", ["slope * distance", "ctrl+r"]),
    "edited": ("fare", ["slope * distance", "ctrl+r", " + 1"]),
    "passed": ("fare", [RIGHT, "ctrl+r"]),
    "levels": ("fare", ["ctrl+k"]),
    "arrange": ("fare", ["ctrl+k", "up", "enter"]),
    "versions": ("fare", [RIGHT, "f8", "f7"]),
    "lab": ("fit", ["ctrl+r"]),
    "remember": ("sample/slope/remember", []),
    "review": ("sample/slope/five", ["a", "b", "escape", "escape", "end", "enter"]),
}


def visible(character, style):
    """Of a space, only what can be seen."""
    style = style or Style()
    marks = {name: getattr(style, name) for name in ("underline", "reverse")}
    if character != " " or any(marks.values()):
        marks |= {name: getattr(style, name) for name in ("color", "bold", "dim", "italic")}
    return Style(bgcolor=style.bgcolor, **{name: mark for name, mark in marks.items() if mark})


def coloured(row):
    cells = [(visible(c, segment.style), c) for segment in row for c in segment.text]
    runs = groupby(cells, key=lambda cell: cell[0])
    return "".join(style.render("".join(c for _, c in run)) for style, run in runs) + "\n"


def plain(text):
    return re.sub(r"\x1b\[[\d;]*m", "", text)


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("size", [(80, 24), (160, 50)], ids=["80x24", "160x50"])
@pytest.mark.parametrize("name", SCREENS)
async def test_a_screen_looks_as_it_did(name, size, theme, monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setattr(time, "localtime", lambda *_: time.gmtime(1_800_000_000))
    progress = Progress()
    progress.prefer("theme", theme)
    progress.save()
    start, keys = SCREENS[name]
    async with running(start, size=size, course=SAMPLE) as app:
        for key in keys:
            await (app.paste(key) if " " in key else app.press(key))
        if name == "lab":
            await app.trained()
        assert_unchanged(app, f"{name}-{size[0]}x{size[1]}-{theme}")


def assert_unchanged(app, name):
    shown, path = "".join(map(coloured, app.rows)), SNAPSHOTS / f"{name}.ansi"
    if os.environ.get("TUTOR_SNAPSHOTS") == "update":
        path.write_text(shown, encoding="utf-8")
    expected = path.read_text(encoding="utf-8")
    assert plain(shown) == plain(expected)
    assert shown == expected
