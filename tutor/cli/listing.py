"""`tutor list`: the lessons and exercises, with what is solved."""

import json
from argparse import Namespace

from tutor.cli.shared import open_progress, read_catalogue
from tutor.i18n import _
from tutor.steps.exercise import ExerciseStep
from tutor.steps.project import ProjectStep
from tutor.text import inert


def run(args: Namespace) -> int:
    catalogue, progress = read_catalogue(args), open_progress()
    if args.json:
        exercises = [
            {"id": step.id, "course": step.course, "solved": step.is_done(progress)}
            for step in catalogue.steps(ExerciseStep)
        ]
        print(json.dumps(exercises))
        return 0
    blocks = []
    for course in catalogue.courses:
        lines = [f"{course.id}: {course.title}"]
        for lesson in course.lessons:
            lines.append(f"{lesson.number:>4}  {lesson.id:<26} {lesson.title}")
            for step in lesson.steps:
                if isinstance(step, ExerciseStep | ProjectStep):
                    is_project = isinstance(step, ProjectStep)
                    done = _("project, passed") if is_project else _("exercise, solved")
                    state = done if step.is_done(progress) else step.label
                    lines.append(f"        {step.id:<24}   {step.title} ({state})")
        blocks.append("\n".join(lines))
    print(inert("\n\n".join(blocks)))
    return 0
