"""Each command, from start to end, for a learner who has finished a course and for their class."""

import os
import tempfile
from pathlib import Path

from tests.benchmarks.measuring import CATALOGUE, command_seconds, report, work_up_to
from tests.tools.terminal import TUTOR
from tutor.checking.answers import read_answers
from tutor.course.sources import program, reference
from tutor.progress.format import encode
from tutor.steps.exercise import ExerciseStep
from tutor.steps.project import ProjectStep

LEARNERS = 30
COMMANDS = """
    --version
    list
    show sigmoid --level arrange
    check sigmoid sigmoid.py
    check masked-mean masked-mean.py
    check viterbi viterbi-wrong.py
    check viterbi viterbi-wrong.py --trace
    check training-step training-step-wrong.py --trace
    check late-pizzas late-pizzas.py
    read softmax
    data list
    train --save model.npz
    predict model.npz sigmoid.py
    export
    export --project late-pizzas project
    backup backup
    restore backup
    exam networks --text
    exam multilabel --text > sheet
    exam multilabel --hand-in sheet
    class draft softmax training > work.toml
    class create class work.toml
    class join class
    report class --marks
    class leave
    new-course course
    courses add course
    courses
    doctor
    report backups
"""


def write_answers(folder):
    for name in ("sigmoid", "masked-mean", "viterbi", "training-step"):
        step = CATALOGUE.task(name, ExerciseStep)
        wrong = next(each.code for each in read_answers(step) if each.mistake)
        (folder / f"{name}.py").write_text(reference(step))
        (folder / f"{name}-wrong.py").write_text(wrong)
    project = CATALOGUE.task("late-pizzas", ProjectStep)
    (folder / "late-pizzas.py").write_text(program(project.folder / "solution.py"))


def commands(peers):
    seconds = {line.strip(): [] for line in COMMANDS.strip().splitlines()}
    for _ in range(3):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_answers(folder)
            (folder / "backups").mkdir()
            for number in range(LEARNERS):
                progress = work_up_to(None, folder / str(number), signed=f"# {number}\n")
                (folder / "backups" / str(number)).write_bytes(encode(progress.ledger.entries()))
            options = {"env": {**os.environ, "TUTOR_HOME": f"{name}/0"}, "cwd": name}
            for line, runs in seconds.items():  # a failed check ends with 1
                runs.append(
                    command_seconds("sh", "-c", f"{TUTOR} {line} || test $? = 1", **options)
                )
    for line, runs in seconds.items():
        report(line, runs)
