"""The report and the marks as CSV, the same in every language."""

import csv
from collections.abc import Iterable
from typing import TextIO

from tutor.classroom.assignment import Assignment
from tutor.classroom.marks import Marks
from tutor.classroom.standings import Standing
from tutor.user_files import inert_cell

COLUMNS = "learner,place,course,exercise,status,tries,hints,saw_solution,mistakes"


def write_csv(standings: Iterable[Standing], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(COLUMNS.split(","))
    for standing in standings:
        place = f"{standing.place.course}/{standing.place.lesson}" if standing.place else ""
        for work in standing.work.values():
            names = [standing.name, place, work.step.course, work.step.id, work.status]
            counts = [work.tries, work.hints, int(work.revealed)]
            writer.writerow([*map(inert_cell, names), *counts, inert_cell("|".join(work.mistakes))])


def write_marks(assignment: Assignment, rows: Iterable[Marks], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    summary = "learner", "total", "out_of", "late", "saw_solution", "rejected"
    writer.writerow([*summary, *map(inert_cell, assignment.work)])
    for row in rows:
        counts = row.total, assignment.out_of, row.late, row.revealed, len(row.rejected)
        cells = ("" if each is None else f"{each:g}" for each in (*counts, *row.earned.values()))
        writer.writerow([inert_cell(row.name), *cells])
