"""`tutor show`: an exercise's starter, to complete in any editor."""

import sys
from argparse import Namespace

from tutor.cli.shared import open_progress, read_catalogue, warn
from tutor.course.levels import DEFAULT, starter
from tutor.errors import InputError
from tutor.i18n import _
from tutor.progress.autosave import try_saving
from tutor.steps.exercise import ExerciseStep
from tutor.steps.project import ProjectStep


def run(args: Namespace) -> int:
    catalogue = read_catalogue(args)
    step = catalogue.task(args.exercise, ExerciseStep, ProjectStep)
    if isinstance(step, ProjectStep):
        from tutor.cli.project import show

        return show(step, catalogue.course_of(step), args.level)
    course, progress = catalogue.course_of(step), open_progress()
    if args.level:
        if args.level not in course.levels:
            raise InputError(_("Its solution is closed, so it has no lines to arrange."))
        progress.choose_level(step.key, args.level)
        if problem := try_saving(progress):
            warn(problem)
    # A pass is recorded at the chosen level, so that is the one to start from.
    level = progress.record(step.key).level
    level = level if level in course.levels else DEFAULT
    code = starter(step, level, progress.solutions(course), course.closed)
    # Python files are UTF-8 whatever the locale.
    sys.stdout.buffer.write(code.encode())
    return 0
