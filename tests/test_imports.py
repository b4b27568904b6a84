import sys
from importlib import import_module

import pytest

from tests.tools.terminal import Terminal
from tutor.imports import postponing

FIRST_FRAME = """
import os, sys
from tutor.cli.main import main
from tutor.ui.screens.step import StepPage

def shown(page):
    with open(sys.argv[1], "w") as file:
        print(*sys.modules, file=file)
    os._exit(0)

StepPage.shown = shown
main(["open", "sigmoid"])
"""


@pytest.fixture
def library(tmp_path, monkeypatch):
    (tmp_path / "slow_part.py").write_text("def scale(x, by): return x * by")
    (tmp_path / "its_user.py").write_text("from slow_part import scale")
    monkeypatch.syspath_prepend(tmp_path)
    yield
    del sys.modules["slow_part"], sys.modules["its_user"]


def test_a_postponed_module_is_imported_at_the_first_call(library):
    with postponing("slow_part"):
        user = import_module("its_user")
    assert "slow_part" not in sys.modules
    assert user.scale(2, by=3) == 6


def test_a_module_that_is_already_there_is_left_alone(library):
    real = import_module("slow_part")
    with postponing("slow_part"):
        assert import_module("its_user").scale is real.scale
    assert sys.modules["slow_part"] is real


def test_an_exercise_is_on_screen_before_anything_slow_is_loaded(tmp_path):
    with Terminal(sys.executable, "-c", FIRST_FRAME, tmp_path / "modules") as terminal:
        assert terminal.process.wait(60) == 0
    loaded = set((tmp_path / "modules").read_text().split())
    assert "tutor.ui.steps.exercise" in loaded
    slow = {"numpy", "ssl", "textual.command", "tutor.checking", "tutor.kit", "tutor.sandbox"}
    assert not slow & loaded
