"""What the benchmarks share."""

import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.tools.terminal import TUTOR, Terminal, processes_of
from tutor.course.catalogue import Catalogue, course_folders
from tutor.course.sources import reference, starter
from tutor.progress import Progress
from tutor.steps.exercise import ExerciseStep

CATALOGUE = Catalogue.read(course_folders())


@contextmanager
def learner(*arguments, size=(80, 24), past=None):
    """The app in a terminal, for a new learner, or with a copy of the home folder `past`."""
    with tempfile.TemporaryDirectory() as home:
        if past:
            shutil.copytree(past, home, dirs_exist_ok=True)
        with Terminal(TUTOR, *arguments, size=size, env={"TUTOR_HOME": home}) as terminal:
            terminal.home = home
            yield terminal


def work_up_to(exercise, home, signed=""):
    """Go through the first course, passing each exercise at the third try, until this one."""
    progress = Progress(Path(home))
    for step in CATALOGUE.courses[0].steps():
        progress.visit(step.key)
        if isinstance(step, ExerciseStep):
            tries = [starter(step), starter(step) + "#", signed + reference(step)]
            for number, code in enumerate(tries[:2] if step.id == exercise else tries):
                progress.keep_draft(step.key, code)
                progress.keep_version(step.key, code)
                progress.add_try(step.key, passed=number == 2, code=code)
                progress.keep_verdict(step.key, passed=number == 2, text="A verdict.", code=code)
        if step.id == exercise:
            break
    progress.prefer("screen", "lesson")
    progress.save()
    return progress


def seconds_of(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def command_seconds(*command, **options):
    return seconds_of(lambda: subprocess.run(command, capture_output=True, check=True, **options))


def percentile(samples, share):
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def report(name, seconds):
    """Print a row of timings, and return their median."""
    median, high, worst = statistics.median(seconds), percentile(seconds, 0.95), max(seconds)
    figures = f"median {median * 1e3:7.1f}  95 % {high * 1e3:7.1f}  worst {worst * 1e3:7.1f}"
    print(f"{name:<46} {figures} ms  n={len(seconds)}", flush=True)
    return median


def report_slowest(seconds, count=4):
    for key in sorted(seconds, key=seconds.get, reverse=True)[:count]:
        print(f"  {key}: {seconds[key] * 1e3:.0f} ms")


def _total(terminal, file, measure):
    total = 0
    for pid in processes_of(terminal.home):
        with suppress(OSError, TypeError):
            total += measure(Path(f"/proc/{pid}/{file}").read_text())
    return total


def megabytes(terminal):
    """The PSS of all the learner's processes."""
    return (
        _total(terminal, "smaps_rollup", lambda text: int(re.search(r"Pss: +(\d+)", text)[1]))
        * 1024
        / 1e6
    )


def processor_seconds(terminal):
    ticks = _total(
        terminal, "stat", lambda text: sum(map(int, text.rpartition(")")[2].split()[11:13]))
    )
    return ticks / os.sysconf("SC_CLK_TCK")


def await_quiet(terminal):
    """Wait, as a reader would, until the warming up is over."""
    before = None
    while before != (before := processor_seconds(terminal)):
        time.sleep(0.3)
