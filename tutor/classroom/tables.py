"""The report for a person to read."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tutor.classroom.assignment import Assignment
from tutor.classroom.marks import Marks
from tutor.classroom.standings import Standing, Tally
from tutor.course.catalogue import Catalogue
from tutor.course.model import Course, Step
from tutor.drawing.prose import plain_text
from tutor.i18n import _, ngettext, number
from tutor.steps.exercise import ExerciseStep
from tutor.text import inert_line, shorten

_EXPLAINED_MISTAKES = 5
_MISTAKES_AN_EXERCISE = 3
_LONGEST_NAME = 60
_UNPLACED_COURSES = 10
_TASK_COLUMNS = 12  # more would not fit in 80 columns


def sections(catalogue: Catalogue, standings: Sequence[Standing]) -> Iterator[RenderableType]:
    yield Text(ngettext("{n} learner", "{n} learners", len(standings)), "bold")
    yield _learners(catalogue, standings)
    yield from _rejected(
        (each.name, [work.step.id for work in each.work.values() if work.status == "rejected"])
        for each in standings
    )
    for course in catalogue.courses:
        tallies = [
            (step, Tally.of([standing.work[step.key] for standing in standings]))
            for step in course.steps(ExerciseStep)
        ]
        if any(tally.started for _step, tally in tallies):
            yield from _course(course, tallies)


def _table(first: str, counts: Sequence[str], last: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0), pad_edge=False)
    table.add_column(Text(first), overflow="fold")
    for heading in counts:
        table.add_column(Text(heading), justify="right", no_wrap=True)
    table.add_column(Text(last), overflow="fold")
    return table


def _add(table: Table, *cells: object) -> None:
    table.add_row(*(Text(str(cell)) for cell in cells))


def _passes(tally: Tally) -> str:
    confirmed, unconfirmed = tally.statuses["confirmed"], tally.statuses["unconfirmed"]
    if not unconfirmed:
        return str(confirmed)
    pending = _("{count} unconfirmed", count=unconfirmed)
    return f"{confirmed} + {pending}" if confirmed else pending


def _counts(tally: Tally) -> list[object]:
    return [tally.started, _passes(tally), tally.hints, tally.revealed]


def _count_headings() -> list[str]:
    return [_("Started"), _("Passed"), _("Hints"), _("Solution")]


def _learners(catalogue: Catalogue, standings: Sequence[Standing]) -> Table:
    table = _table(_("Learner"), _count_headings(), _("Now at"))
    for standing in standings:
        place = _("not started")
        if standing.place:
            lesson = catalogue.lesson_of(standing.place)
            place = f"{lesson.course} {lesson.number}: {lesson.id}"
        counts = _counts(Tally.of(list(standing.work.values())))
        _add(table, shorten(standing.name, _LONGEST_NAME), *counts, place)
    return table


def _rejected(tasks: Iterable[tuple[str, list[str]]]) -> Iterator[RenderableType]:
    if lines := [f"{name}: {', '.join(ids)}" for name, ids in tasks if ids]:
        yield Text("\n" + _("Recorded as passed, but the saved code does not pass"), "bold")
        yield Padding.indent(Text("\n".join(lines)), 2)


def _course(course: Course, tallies: Sequence[tuple[Step, Tally]]) -> Iterator[RenderableType]:
    yield Text(f"\n{course.title}", "bold")
    table = _table(_("Exercise"), _count_headings(), _("Commonest mistakes"))
    explanations: Counter[tuple[str, str]] = Counter()
    for step, tally in tallies:
        commonest = tally.mistakes.most_common(_MISTAKES_AN_EXERCISE)
        _add(table, step.id, *_counts(tally), "\n".join(f"{name} ({n})" for name, n in commonest))
        for name, count in commonest:
            explanations[f"{step.id}, {name}", step.mistakes[name]] = count
    yield table
    if explanations:
        yield Text("\n" + _("Worth going over in class"), "bold")
    for (name, explanation), count in explanations.most_common(_EXPLAINED_MISTAKES):
        yield Text(f"  {name} ({ngettext('{n} learner', '{n} learners', count)})")
        yield Padding.indent(Text(plain_text(explanation)), 4)


def unplaced(standings: Sequence[Standing]) -> Iterator[str]:
    learners = Counter(course for standing in standings for course in standing.unplaced)
    for course, count in learners.most_common(_UNPLACED_COURSES):
        yield _(
            "Left out: work by {learners} on tasks of “{course}” that are not here. "
            "See “tutor courses”.",
            learners=ngettext("{n} learner", "{n} learners", count),
            course=course,
        )


def mark_sheet(
    assignment: Assignment, steps: Sequence[Step], rows: Sequence[Marks]
) -> Iterator[RenderableType]:
    def shown(marks: float | None) -> str:
        return "?" if marks is None else number(marks, "g")

    columns = dict(enumerate(steps, 1)) if len(steps) <= _TASK_COLUMNS else {}
    yield Text(inert_line(assignment.title), "bold")
    headings = [*map(str, columns), f"/{shown(assignment.out_of)}", _("Late"), _("Solution")]
    table = _table(_("Learner"), headings, "")
    for row in rows:
        marks = [*(row.earned[step.key] for step in columns.values()), row.total]
        _add(table, shorten(row.name, _LONGEST_NAME), *map(shown, marks), row.late, row.revealed)
    yield table
    yield Text("".join(f"\n{place:>3}  {step.key}" for place, step in columns.items()))
    yield from _rejected((row.name, row.rejected) for row in rows)
