"""`tutor show`: an exercise's starter, to complete in any editor."""

import sys
from argparse import Namespace

from tutor.cli.shared import open_progress, read_catalogue, warn
from tutor.course.levels import DEFAULT, starter
from tutor.course.sources import carried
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
    if args.level:
        if args.level not in catalogue.course_of(step).levels:
            raise InputError(_("Its solution is closed, so it has no lines to arrange."))
        progress = open_progress()
        progress.choose_level(step.key, args.level)
        if problem := try_saving(progress):
            warn(problem)
    course = catalogue.course_of(step)
    solutions = open_progress().solutions(course) if carried(step) else {}
    # Python files are UTF-8 whatever the locale.
    sys.stdout.buffer.write(starter(step, args.level or DEFAULT, solutions, course.closed).encode())
    return 0
