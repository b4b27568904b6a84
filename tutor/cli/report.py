"""`tutor report`: who is where, what was hard and the marks, from a class folder or backups."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from rich.console import Console, RenderableType

from tutor.checking import Checker
from tutor.classroom import spreadsheet, tables
from tutor.classroom.folder import is_class, read_assignment
from tutor.classroom.handins import read_handins
from tutor.classroom.inbox import Inbox
from tutor.classroom.marks import Marker, secret_seed
from tutor.classroom.standings import Assessor
from tutor.cli import launch
from tutor.cli.shared import read_courses, warn
from tutor.course.catalogue import Catalogue
from tutor.errors import InputError
from tutor.i18n import _
from tutor.progress.learner import Achievements
from tutor.sandbox import Sandboxes, enforced

MOST_AT_ONCE = 4  # the class may be at work on this machine
T = TypeVar("T")
Handins = Iterator[tuple[str, Achievements]]


def run(args: Namespace) -> int:
    if args.live:
        if args.csv or args.marks:
            raise InputError(_("--live goes with neither --csv nor --marks."))
        return launch.run(args)
    catalogue = read_courses(args)
    with Sandboxes() as sandboxes:
        report = _marks if args.marks else _standings
        report(args, catalogue, sandboxes if enforced() else None)
    if not enforced():
        warn(
            _(
                "The kernel does not enforce the sandbox here, so no handed-in code was run and "
                "passes are unconfirmed. See “tutor doctor”."
            )
        )
    return 0


def _handins(folder: Path) -> Handins:
    if is_class(folder):
        inbox = Inbox(folder)
        inbox.poll()
        for problem in inbox.problems.values():
            warn(problem)
        if not inbox.learners:
            raise InputError(_("Nobody has joined {folder} yet.", folder=folder))
        return iter(sorted(inbox.learners.items()))
    handins = read_handins(folder, lambda cause: warn(_("Skipped: {cause}", cause=cause)))
    if not (first := next(handins, None)):
        raise InputError(_("{folder} holds no backup that can be read.", folder=folder))
    return chain([first], handins)


def _in_parallel(assess: Callable[[str, Achievements], T], handins: Handins) -> list[T]:
    """A few learners at a time, so that a large class still needs no memory."""
    pool, results = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE)), list[T]()
    try:
        while batch := list(islice(handins, 2 * MOST_AT_ONCE)):
            results += pool.map(assess, *zip(*batch, strict=True))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # Ctrl+C does not wait for a project's run
    return results


def _standings(args: Namespace, catalogue: Catalogue, sandboxes: Sandboxes | None) -> None:
    assessor = Assessor(catalogue, Checker(sandboxes) if sandboxes else None)
    standings = _in_parallel(assessor.standing, _handins(args.folder))
    if args.csv:
        spreadsheet.write_csv(standings, sys.stdout)
    else:
        _print(tables.sections(catalogue, standings))
    for line in tables.unplaced(standings):
        warn(line)


def _marks(args: Namespace, catalogue: Catalogue, sandboxes: Sandboxes | None) -> None:
    assignment = read_assignment(args.folder)
    assignment.check(catalogue)
    handins, steps = _handins(args.folder), assignment.steps(catalogue)
    marker = Marker(assignment, steps, sandboxes, secret_seed(args.folder))
    rows = _in_parallel(marker.mark, handins)
    if args.csv:
        spreadsheet.write_marks(assignment, rows, sys.stdout)
    else:
        _print(tables.mark_sheet(assignment, steps, rows))


def _print(sections: Iterable[RenderableType]) -> None:
    console = Console()
    for section in sections:
        console.print(section)
