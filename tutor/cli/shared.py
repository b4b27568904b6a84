"""What several commands need."""

import sys
from argparse import Namespace

from tutor.classroom.courier import Courier, not_handed_in
from tutor.classroom.membership import joined
from tutor.course.catalogue import Catalogue, course_folders
from tutor.i18n import _
from tutor.progress import Progress
from tutor.text import inert

HAND_IN_SECONDS = 1.0


def read_courses(args: Namespace) -> Catalogue:
    """As their authors wrote them."""
    catalogue = Catalogue.read(course_folders(args.course))
    for problem in catalogue.left_out:
        warn(problem)
    return catalogue


def read_catalogue(args: Namespace) -> Catalogue:
    """As this learner's assignment leaves them."""
    catalogue, current = read_courses(args), joined()
    return current[1].applied_to(catalogue) if current else catalogue


def warn(message: str) -> None:
    print(f"tutor: {inert(message)}", file=sys.stderr)


def open_progress() -> Progress:
    progress = Progress()
    for notice in progress.store.notices:
        warn(notice)
    return progress


def hand_in(progress: Progress, key: str | None = None) -> None:
    """If the learner is in a class, and the step with this key is part of its work."""
    if not (current := joined()) or (key and key not in current[1].work):
        return
    print(end="", flush=True)  # the verdict does not wait for the class folder
    results: list[str] = []
    in_time = Courier(progress.ledger, results.append).finish(HAND_IN_SECONDS)
    if problem := results[-1] if in_time else not_handed_in():
        warn(problem)
    elif key:
        warn(_("Handed in to {teacher}.", teacher=current[0].teacher_name))
