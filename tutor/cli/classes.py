"""`tutor class`: set work in a class folder; join one, or leave it."""

import json
import os
import shlex
import stat
import sys
from argparse import Namespace
from datetime import date, timedelta
from pathlib import Path

from tutor.classroom import folder as class_folder
from tutor.classroom import membership
from tutor.classroom.assignment import KINDS, Assignment
from tutor.cli.shared import hand_in, open_progress, read_courses, warn
from tutor.errors import InputError
from tutor.i18n import _
from tutor.progress.autosave import try_saving
from tutor.text import inert
from tutor.user_files import read_file

_DRAFTED = {
    "exercise": 'marks = 2, level = "blanks"',
    "question": "marks = 0",  # many ask for a guess before the lesson gives the answer
    "number": "marks = 1",
    "project": "marks = 5",
}


def run(args: Namespace) -> int:
    if args.action == "draft":
        sys.stdout.buffer.write(inert(_draft(args)).encode())  # TOML is UTF-8 in any locale
    else:
        print(inert({"create": _create, "join": _join, "leave": _leave}[args.action](args)))
    return 0


def _draft(args: Namespace) -> str:
    lessons = list(map(read_courses(args).lesson, args.lessons))
    lines = [
        f"title = {json.dumps(lessons[0].title, ensure_ascii=False)}",
        f"due = {date.today() + timedelta(days=7)}",
        "hints = true",
        "solutions = false",
        "",
        "[work]",
    ]
    steps = {step.key: step for each in lessons for step in each.steps if step.kind in KINDS}
    for key, step in steps.items():
        name = json.dumps(key, ensure_ascii=False)
        lines += [f"# {step.title} ({step.label})", f"{name} = {{ {_DRAFTED[step.kind]} }}"]
    return "\n".join(lines) + "\n"


def _create(args: Namespace) -> str:
    text = read_file(args.assignment, 1)
    Assignment.parse(text, args.assignment).check(read_courses(args))
    folder = Path(os.path.realpath(args.folder))
    class_folder.create(folder, text)
    for parent in folder.parents:
        if not parent.stat().st_mode & (stat.S_IXGRP | stat.S_IXOTH):
            warn(_("Learners cannot go through {path}: run “chmod o+x” on it.", path=parent))
    return _(
        "The class is ready. Learners run “tutor class join {folder}”, and you run "
        "“tutor report {folder} --live”.",
        folder=shlex.quote(str(folder)),
    )


def _join(args: Namespace) -> str:
    member, assignment = membership.join(args.folder, read_courses(args))
    progress = open_progress()
    assignment.set_levels(progress)
    if problem := try_saving(progress):
        warn(problem)
    hand_in(progress)
    return _(
        "You have joined “{title}”. Your code, tries and hints on its tasks, and on nothing else, "
        "go to {teacher} as you work. Run “tutor” to start, or “tutor class leave” to stop.",
        title=assignment.title,
        teacher=member.teacher_name,
    )


def _leave(args: Namespace) -> str:
    if not membership.joined():
        raise InputError(_("You are in no class."))
    membership.leave()
    return _("You have left the class. What you handed in stays with the teacher.")
