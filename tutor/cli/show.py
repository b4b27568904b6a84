"""`tutor show`: an exercise's starter, to complete in any editor."""

import sys
from argparse import Namespace

from tutor.cli.shared import read_catalogue
from tutor.course.sources import starter
from tutor.steps.exercise import ExerciseStep


def run(args: Namespace) -> int:
    # Python files are UTF-8 whatever the locale.
    sys.stdout.buffer.write(
        starter(read_catalogue(args).task(args.exercise, ExerciseStep)).encode()
    )
    return 0
