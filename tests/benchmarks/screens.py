"""Each key of the exercises, calculations, projects and exams, until the screen has settled."""

import time
from collections import defaultdict

from tests.benchmarks.measuring import CATALOGUE, await_quiet, learner, report, report_slowest
from tests.tools.terminal import KEYS
from tutor.checking.answers import read_answers
from tutor.course.sources import program
from tutor.steps.exercise import ExerciseStep
from tutor.steps.number import NumberStep
from tutor.steps.project import ProjectStep


class Stopwatch:
    def __init__(self):
        self._seconds = defaultdict(dict)

    def press(self, terminal, name, place, keys):
        """Time `keys` to the last byte that they cause, which includes any work in a sandbox."""
        seen, start = len(terminal.chunks), time.perf_counter()
        terminal.type(KEYS.get(keys, keys))
        await_quiet(terminal)
        if terminal.chunks[seen:]:
            self._seconds[name][place] = terminal.chunks[-1][1] - start

    def report(self):
        for name, seconds in self._seconds.items():
            report(name, list(seconds.values()))
            report_slowest(seconds, 2)


def rewrite(terminal, code):
    terminal.press("ctrl+a")
    terminal.paste(code)
    await_quiet(terminal)


def exercises(peers):
    """Every third exercise, answered with its first known mistake."""
    watch = Stopwatch()
    for step in list(CATALOGUE.steps(ExerciseStep))[::3]:
        with learner("open", f"{step.course}/{step.id}") as terminal:
            terminal.expect("Ctrl+R")
            rewrite(terminal, next(each.code for each in read_answers(step) if each.mistake))
            for name, keys in (
                ("a wrong verdict, and its line", "ctrl+r"),
                ("opening the replay", "ctrl+e"),
                ("a step of the replay", "right"),
                ("closing a page", "escape"),
                ("opening the console", "f6"),
                ("a line in the console", "1 + 1\r"),
                ("closing a page", "escape"),
                ("opening the levels", "ctrl+k"),
                ("changing level", KEYS["up"] + "\r"),
                ("moving a line", "\x1b[1;2A"),
            ):
                watch.press(terminal, name, step.id, keys)
                if keys == "ctrl+r" and "Ctrl+D" in terminal.text:
                    watch.press(terminal, "training with the bug", step.id, "ctrl+d")
                    watch.press(terminal, "closing a page", step.id, "escape")
    watch.report()


def calculations(peers):
    watch = Stopwatch()
    for course in CATALOGUE.courses:
        with learner("open", course.id) as terminal:
            terminal.expect("Ctrl+Q")
            for step in course.steps():
                if isinstance(step, NumberStep):
                    await_quiet(terminal)
                    watch.press(terminal, "marking a calculation", step.id, "12345\r")
                    watch.press(terminal, "new values", step.id, "f8")
                terminal.press("ctrl+n")
    watch.report()


def projects(peers):
    """Two runs of the solution, so that there is something to compare."""
    watch = Stopwatch()
    for step in CATALOGUE.steps(ProjectStep):
        with learner("open", step.id) as terminal:
            terminal.expect("Ctrl+R")
            for comment in ("", "# again\n"):
                rewrite(terminal, comment + program(step.folder / "solution.py"))
                watch.press(terminal, "running a project", step.id, "ctrl+r")
            watch.press(terminal, "listing the runs", step.id, "f6")
            watch.press(terminal, "comparing two runs", step.id, "enter")
    watch.report()


def exams(peers):
    watch = Stopwatch()
    for course in CATALOGUE.courses:
        with learner("exam", course.id, "--seed", "2027") as terminal:
            report(f"launch: exam, {course.id}", [terminal.arrival("points") - terminal.started])
            watch.press(terminal, "opening a question", course.id, "enter")
            for number in range(2, 13):
                watch.press(terminal, "the next question", f"{course.id} {number}", "ctrl+n")
            terminal.type("\r    return 0")
            watch.press(terminal, "back to the paper", course.id, "escape")
            watch.press(terminal, "handing in", course.id, KEYS["end"] + "\r\r")
    watch.report()
