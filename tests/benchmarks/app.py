"""Speed and weight in a real terminal: python -m tests.benchmarks.app [SECTION...]"""

import compileall
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks import classroom
from tests.benchmarks.commands import commands
from tests.benchmarks.measuring import (
    CATALOGUE,
    await_quiet,
    learner,
    megabytes,
    processor_seconds,
    report,
    report_slowest,
    seconds_of,
    work_up_to,
)
from tests.benchmarks.peers import Peers
from tests.benchmarks.screens import calculations, exams, exercises, projects
from tests.tools.terminal import KEYS
from tutor.checking import Checker
from tutor.course.sources import reference
from tutor.paths import LESSONS, PACKAGE
from tutor.sandbox import Sandboxes
from tutor.steps.exercise import ExerciseStep
from tutor.steps.lab import LabStep

SELECT_ALL = "\x01"


def launch(peers):
    def ours(text, *arguments, past=None):
        with learner(*arguments, past=past) as terminal:
            return terminal.arrival(text) - terminal.started

    with tempfile.TemporaryDirectory() as past:
        work_up_to("masked-mean", past)
        launches = {
            "home": lambda: ours("Start"),
            "home, in French": lambda: ours("Ctrl+Q", "--lang", "fr"),
            "an exercise": lambda: ours("___", "open", "sigmoid"),
            "back to a draft": lambda: ours("___", past=past),
            "pythonlings": peers.launch,
        }
        rounds = [[each() for each in launches.values()] for _ in range(21)]
    for name, seconds in zip(launches, zip(*rounds, strict=True), strict=True):
        report(f"launch: {name}", seconds)


def check_alone(exercise, code):
    """Like the peers' figures: without the saving and the screen."""
    with Sandboxes() as sandboxes:
        checker, step, seconds = Checker(sandboxes), CATALOGUE.task(exercise, ExerciseStep), []
        checker.prepare(step)
        for _ in range(12):
            time.sleep(0.2)
            seconds.append(seconds_of(lambda: checker.check(step, code)))
    return seconds


def checks(peers):
    """From the Run key to the verdict on the screen. Right and wrong answers alternate."""
    for exercise, old, new, peer in (
        ("sigmoid", "exp(-z)", "exp(z)", peers.check),
        ("prf", "2 * precision", "precision", peers.check),
        ("masked-mean", "vectors * keep", "vectors", peers.torch_check),
        ("training-step", "optimizer.step()", "pass", peers.torch_check),
    ):
        right = reference(CATALOGUE.task(exercise, ExerciseStep))
        answers = {"Right on all": right, "expected": right.replace(old, new)}
        seconds = {verdict: [] for verdict in answers}
        with learner("open", exercise) as terminal:
            terminal.expect("___")
            await_quiet(terminal)
            for verdict, code in [*answers.items()] * 12:
                terminal.type(SELECT_ALL)
                terminal.paste(code)
                time.sleep(0.4)
                seconds[verdict].append(terminal.seconds_to(verdict, KEYS["ctrl+r"]))
        report(f"check alone: {exercise}", check_alone(exercise, right))
        report(f"verdict: {exercise}, right", seconds["Right on all"])
        report(f"verdict: {exercise}, wrong", seconds["expected"])
        report(f"peer: {peer.__name__}", [peer() for _ in range(21 if peer == peers.check else 3)])


def watching(peers):
    """From a save by renaming to the verdict's line. Right and wrong answers alternate."""
    for exercise, old, new in (
        ("viterbi", "min(", "max("),
        ("softmax-loss", "axis=1", "axis=0"),
        ("masked-mean", "vectors * keep", "vectors"),
        ("training-step", "optimizer.step()", "pass"),
    ):
        right, seconds = reference(CATALOGUE.task(exercise, ExerciseStep)), []
        with tempfile.TemporaryDirectory() as folder:
            file, spare = Path(folder, "answer.py"), Path(folder, "spare")
            file.write_text(right)
            with learner("check", exercise, file, "--watch", "--json") as terminal:
                terminal.expect("passed")
                for code in [right.replace(old, new), right] * 10:
                    await_quiet(terminal)
                    spare.write_text(code)
                    seen, start = len(terminal.chunks), time.perf_counter()
                    spare.replace(file)
                    while len(terminal.chunks) == seen:
                        time.sleep(0.002)
                    seconds.append(terminal.chunks[seen][1] - start)
        report(f"--watch: {exercise}", seconds)


def turns(peers):
    """Every screen of every course, at a reader's pace only where something is warming up."""
    for course in CATALOGUE.courses:
        first, *steps = course.steps()
        seconds = {}
        with learner("open", course.id) as terminal:
            terminal.expect(first.title)
            for step in steps:
                await_quiet(terminal)
                lesson = CATALOGUE.lesson_of(step)
                place = f" {lesson.steps.index(step) + 1}/{len(lesson.steps)} "
                seconds[step.key] = terminal.seconds_to(place, KEYS["ctrl+n"])
        report(f"turning a screen: {course.id}", list(seconds.values()))
        report_slowest(seconds)


def response(terminal, key):
    """The seconds until the last byte that a key causes, and the bytes."""
    seen, start = len(terminal.chunks), time.perf_counter()
    terminal.type(key)
    time.sleep(0.35)
    chunks = terminal.chunks[seen:]
    return (chunks[-1][1] - start, sum(len(chunk) for chunk, _ in chunks)) if chunks else None


def figures(peers):
    seconds = {}
    for course in CATALOGUE.courses:
        with learner("open", course.id) as terminal:
            terminal.expect(course.lessons[0].steps[0].title)
            for step in course.steps():
                if step.kind == "figure":
                    await_quiet(terminal)
                    moves = [response(terminal, KEYS[key]) for key in ("right", "left") * 2]
                    seconds[step.key] = [move[0] for move in moves if move]
                terminal.press("ctrl+n")
    report("moving a figure's control", [each for moves in seconds.values() for each in moves])
    report_slowest({key: max(moves, default=0) for key, moves in seconds.items()})


def typing(peers):
    for size in ((80, 24), (160, 50)):
        with learner("open", "bce", size=size) as terminal:
            terminal.expect("___")
            await_quiet(terminal)
            echoes = [response(terminal, key) for key in "-math.log(p)\t-math.log(1 - p)\rx = 1"]
            report(f"key echo at {size[0]}×{size[1]}", [seconds for seconds, _ in echoes])
            sent = sorted(size for _, size in echoes)
            print(f"  bytes a key: median {sent[len(sent) // 2]}, most {sent[-1]}")


def weight(peers):
    with learner("open", "multilabel") as terminal:
        terminal.expect("1/")
        weights = []
        for lesson in CATALOGUE.courses[0].lessons[:7]:
            terminal.press(*["ctrl+n"] * (len(lesson.steps) - 1))
            await_quiet(terminal)
            weights.append(round(megabytes(terminal)))
            terminal.press("ctrl+n")
        print(f"PSS after each of the first seven lessons: {weights} MB")
        await_quiet(terminal)
        print(f"PSS in the torch lesson: {megabytes(terminal):.0f} MB")
        terminal.press("ctrl+p")
        time.sleep(1)
        await_quiet(terminal)
        print(f"PSS after leaving it: {megabytes(terminal):.0f} MB")
    with learner("open", "sigmoid") as terminal:
        terminal.expect("___")
        await_quiet(terminal)
        sent, used = len(terminal.output), processor_seconds(terminal)
        time.sleep(20)
        share = (processor_seconds(terminal) - used) / 20
        print(f"idle for 20 s: {len(terminal.output) - sent} bytes, {share:.2%} of a core")


def training(peers):
    for size in ((80, 24), (160, 50)):
        with learner("open", "train", size=size) as terminal:
            terminal.expect("Not trained")
            # Settings, Epochs, the most; then back to the curves.
            for keys, text in (("\t" * 4, "Epochs"), ("\x1b[B\x1b[F" + "\t" * 3, "Press Ctrl+R")):
                terminal.type(keys)
                await_quiet(terminal)
                terminal.expect(text)
            await_quiet(terminal)
            sent, start = len(terminal.output), time.perf_counter()
            terminal.press("ctrl+r")
            seconds = terminal.arrival("Trained") - start
            rate = (len(terminal.output) - sent) / seconds / 1e3
            print(f"live training at {size[0]}×{size[1]}: {rate:.1f} kB/s for {seconds:.1f} s")
            terminal.press("ctrl+r")
            terminal.type("\x1bOR")  # the glossary, which takes text, over the running lab
            terminal.expect("Type to search")
            typed = ["search: " + "z" * count for count in range(1, 9)]
            report("key echo during training", [terminal.seconds_to(text, "z") for text in typed])


def labs(peers):
    """From Ctrl+R to the end of a default run, with the worker warm."""
    for step in CATALOGUE.steps(LabStep):
        if step.id != "own-texts":
            with learner("open", step.id) as terminal:
                terminal.expect("Not trained")
                await_quiet(terminal)
                print(f"lab {step.id}: {terminal.seconds_to('Trained', KEYS['ctrl+r']):.1f} s")


def thirty(peers):
    classroom.measure()


SECTIONS = (
    *(launch, checks, watching, turns, figures, typing),
    *(exercises, calculations, projects, exams),
    *(weight, training, labs, commands, thirty),
)

if __name__ == "__main__":
    # As after any install or first run, even where PYTHONDONTWRITEBYTECODE is set.
    for source in (PACKAGE, LESSONS):
        compileall.compile_dir(source, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        peers = Peers(scratch)
        for section in SECTIONS:
            if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
                section(peers)
