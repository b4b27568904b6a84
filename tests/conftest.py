import os
import re
import shutil
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from tutor import i18n
from tutor.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl+C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

SHARED_DATA = os.environ.get("TUTOR_DATA")

# Left to .ci/run, like the tests marked `slow`. Each is searched for in a test's node id.
SLOW = (
    r"test_installed.py",
    r"test_every_screen.py::.*\[(?!en\])",
    r"test_main_job.py::.*\[real",
    r"test_best.py::.*(another_split|on_morfitt|teach_nothing|never_rises)",
    r"test_first.py::.*(with_any_seed|a_seed_repeats)",
    r"test_train.py::.*the_real_corpus",
    r"test_labs.py::.*(a_run_says|reaches_95_percent|ladder_climbs|the_same_run_again\[)",
    r"test_language_model_labs.py::.*learning_curve_ends",
    r"test_self_play.py::.*exploration_and_the_rate",
    r"test_race.py::.*other_splits",
    r"test_practice_difficulty.py::.*not_mastered",
    r"test_endings.py::.*interrupted_lab",
    r"test_libraries.py::.*beyond_the_preload",
    r"test_reading.py::.*fifty_thousand",
)


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        if any(re.search(pattern, item.nodeid) for pattern in SLOW):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test is a new learner, in English, with no corpus installed."""
    monkeypatch.setenv("TUTOR_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    for variable in (
        "TUTOR_DATA",
        "TUTOR_COURSES",
        "LANGUAGE",
        "LC_ALL",
        "LC_MESSAGES",
        "NO_COLOR",
    ):
        monkeypatch.delenv(variable, raising=False)
    yield tmp_path / "home"
    i18n.use_language("en")


@pytest.fixture
def real_data(home, monkeypatch):
    """The folder of real corpora, made visible to the tutor."""
    if not SHARED_DATA:
        pytest.skip("needs the real corpora: set TUTOR_DATA to a folder that holds them")
    folder = Path(SHARED_DATA).resolve()
    monkeypatch.setenv("TUTOR_DATA", str(folder))
    return folder


@pytest.fixture
def tutor(capsys):
    """Run a command in this process, and return its exit code, output and error output."""

    def run(*arguments):
        code = main(list(map(str, arguments)))
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def course(tmp_path, tutor):
    """A new course, with `edit(file, old, new)` to change its lesson."""
    folder = tmp_path / "weather"
    assert tutor("new-course", folder)[0] == 0
    shutil.rmtree(folder / "lesson02_learning")  # its lab and project are slow to verify
    lesson = folder / "lesson01_errors"

    def edit(file, old, new):
        text = (lesson / file).read_text()
        assert old in text
        (lesson / file).write_text(text.replace(old, new))

    return SimpleNamespace(folder=folder, lesson=lesson, edit=edit)
