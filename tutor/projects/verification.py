"""Proves a project sound: its starter runs, its solution passes, and so does its export."""

import math
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.course import sources
from tutor.course.model import Course, Step
from tutor.course.python import load_project
from tutor.course.syntax import definitions, parse
from tutor.i18n import _
from tutor.kit.projects import ProjectData
from tutor.projects import programs, wording
from tutor.projects.comparing import gap
from tutor.projects.exporting import export
from tutor.projects.running import run_project
from tutor.projects.runs import ProjectRun
from tutor.projects.symptoms import ADVICE
from tutor.sandbox import Sandboxes
from tutor.text import inert


def faults(step: Step, course: Course, data: ProjectData, sandboxes: Sandboxes) -> Iterator[str]:
    project, marks = load_project(step), data.goals.marks
    if not marks or any(project.gain(*pair) <= 0 for pair in pairwise(marks)):
        yield _("A project needs at least one mark, and each must be harder than the last.")
        return
    if project.corpus and not (step.folder / "loading.py").is_file():
        yield _("A project with a corpus needs a loading.py, for its export.")
        return
    for name in set(project.functions) - definitions(parse(programs.scratch(step))).keys():
        yield _("starter.py must define {name}.", name=name)
    start = run_project(step, programs.starter(step, course, {}), sandboxes, data=data)
    told = wording.headline(step, start, data.goals)
    if start.status == "unreadable" or (project.assembled_from and start.score is None):
        yield _("The starter does not run. {result}", result=told)
    elif start.passed and not project.assembled_from:
        yield _("The starter passes as it is. {result}", result=told)
    run = run_project(step, sources.reference(step), sandboxes, data=data)
    for name in {*start.symptoms, *run.symptoms} - step.mistakes.keys() - ADVICE.keys():
        yield _("“### mistake {name}” is missing.", name=name)
    if not run.passed:
        told = wording.headline(step, run, data.goals)
        yield _("The solution does not pass. {result}", result=told)
    elif not gap(project, data, run, run):
        yield _("tally must return one row for each example.")
    else:
        yield from _export_faults(step, data, run)


def _export_faults(step: Step, data: ProjectData, run: ProjectRun) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        export(step, data, run, Path(folder))
        for name in ("probe.py", "scoring.py", "loading.py"):
            if "tutor" in programs.imported(Path(folder, name).read_text(encoding="utf-8")):
                yield _("{file} is exported, so it cannot import the tutor.", file=name)
        done = subprocess.run(
            [sys.executable, "run.py"], cwd=folder, capture_output=True, text=True
        )
    last = ["", *(done.stderr if done.returncode else done.stdout).splitlines()][-1]
    if done.returncode or not math.isclose(float(last.removeprefix("score: ")), run.curve[-1]):
        yield _(
            "The solution scores {score}, but once exported it ends with: {line}",
            score=str(run.score),
            line=inert(last),
        )
