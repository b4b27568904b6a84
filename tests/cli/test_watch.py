import json
import signal
import subprocess
import time

import pytest

from tests.tools.terminal import TUTOR
from tutor.progress import Progress

RIGHT = "def count_parameters(n, d, k):\n    return n * d + d * k + k\n"
WRONG = RIGHT.replace("n * d", "n % d")


class Watcher:
    def __init__(self, file, *options):
        self.file, pipe = file, subprocess.PIPE
        command = [TUTOR, "check", "parameters", file, "--watch", *options]
        self.process = subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True)
        assert "Ctrl+C" in self.process.stderr.readline()

    def line(self):
        return json.loads(self.process.stdout.readline())


@pytest.fixture
def watch(tmp_path):
    started = []

    def start(code, *options):
        (tmp_path / "answer.py").write_text(code)
        started.append(Watcher(tmp_path / "answer.py", *options))
        return started[-1]

    yield start
    for watcher in started:
        watcher.process.kill()
        watcher.process.communicate()


def in_place(file, code):
    with file.open("w") as emptied:
        time.sleep(0.05)
        emptied.write(code)


def by_renaming(file, code):
    file.with_suffix(".new").write_text(code)
    file.with_suffix(".new").replace(file)


def after_moving_the_old_one_away(file, code):
    file.replace(file.with_suffix(".old"))
    time.sleep(0.05)
    file.write_text(code)


@pytest.mark.parametrize("save", [in_place, by_renaming, after_moving_the_old_one_away])
def test_each_save_gets_one_verdict_and_a_wrong_one_its_line_afterwards(watch, save):
    watcher = watch(RIGHT, "--json")
    assert watcher.line()["passed"]
    save(watcher.file, WRONG)
    verdict, location = watcher.line(), watcher.line()
    assert (verdict["passed"], verdict["line"]) == (False, None)
    assert (location["line"], location["diagnosis"], "passed" in location) == (2, "line", False)
    save(watcher.file, RIGHT)
    assert watcher.line()["passed"]
    watcher.file.unlink()
    assert "Cannot read" in watcher.process.stderr.readline()
    watcher.process.send_signal(signal.SIGINT)
    assert (watcher.process.wait(), watcher.process.stdout.read()) == (130, "")
    assert Progress().record("multilabel/parameters").tries == 3


def test_a_bad_save_is_named_and_a_new_one_replaces_a_check_under_way(watch):
    watcher = watch(RIGHT, "--json")
    watcher.line()
    watcher.file.write_bytes(b"# caf\xe9\n")
    assert "not UTF-8" in watcher.process.stderr.readline()
    watcher.file.write_text("while True: pass\n")
    time.sleep(0.2)
    watcher.file.write_text(RIGHT)
    assert watcher.line()["passed"]


def test_as_text_the_cause_follows_and_the_example_is_not_repeated(watch):
    watcher = watch(RIGHT.replace("n * d + d * k", "n + k * d"))
    lines = []
    while not lines or not lines[-1].startswith("  line 2"):
        lines.append(watcher.process.stdout.readline())
    assert sum("expected  " in line for line in lines) == 1
    assert "Brackets are missing" in lines[-3]
