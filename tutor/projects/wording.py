"""A project's goals and runs in words, for the app, the command line and the notes alike."""

from collections.abc import Iterator
from datetime import datetime

from tutor.course.model import Step
from tutor.course.python import load_project
from tutor.drawing import markdown
from tutor.i18n import _, ngettext, number
from tutor.kit.projects import Goals, ProjectData
from tutor.projects.runs import Look, ProjectRun
from tutor.projects.symptoms import ADVICE


def shown(score: float, goals: Goals | None = None) -> str:
    """Three decimals, or as many as it takes not to pass for a mark that it is not."""
    digits = 3
    while goals and score not in goals.marks and round(score, digits) in goals.marks:
        digits += 1
    return number(score, f".{digits}f")


def goals_line(step: Step, data: ProjectData) -> str:
    first, *further = (
        number(mark, ".2f" if round(mark, 2) == mark else "g") for mark in data.goals.marks
    )
    parts = [_("{metric}: {mark} passes", metric=step.words("metric"), mark=first)]
    if further:
        parts.append(_("then {marks}", marks=" › ".join(further)))
    if data.goals.best is not None:
        parts.append(_("the course's best {score}", score=shown(data.goals.best)))
    return " · ".join(parts)


def practice_warning(synthetic: bool) -> str:
    return _("synthetic practice corpus; “tutor data get” installs the real one") * synthetic


def ideas(step: Step, goals: Goals) -> list[str]:
    """Markdown, each with what it scored on this corpus."""
    return [
        f"{step.words(f'idea.{name}')} {_('Measured: **{score}**.', score=shown(score))}"
        for name, score in goals.ideas.items()
    ]


def headline(step: Step, run: ProjectRun, goals: Goals) -> str:
    """Plain text on a run that has ended."""
    if run.score is None:
        return _("Stopped.") if run.status == "stopped" else run.problem or _("No score.")
    project = load_project(step)
    result = _(
        "{metric}: {score} on validation, in {duration}.",
        metric=step.words("metric"),
        score=shown(run.score, goals),
        duration=_duration(run),
    )
    ahead = [mark for mark in goals.marks if not project.reaches(run.score, mark)]
    if ahead:
        aim = _("The next mark is {mark}.") if run.passed else _("It takes {mark} to pass.")
        return f"{result} {aim.format(mark=shown(ahead[0]))}"
    if goals.best is None:
        return result
    if project.gain(round(goals.best, 3), round(run.score, 3)) > 0:
        aim = _("You have beaten the course's best, {score}.")
    else:
        aim = _("Every mark is reached. The course's best is {score}.")
    return f"{result} {aim.format(score=shown(goals.best))}"


def advice(step: Step, run: ProjectRun) -> list[str]:
    """Markdown, for each symptom."""
    texts = {name: _(text) for name, text in ADVICE.items()} | dict(step.mistakes)
    return [texts[name] for name in run.symptoms if name in texts]


def summary(run: ProjectRun, looks: list[Look], goals: Goals | None = None) -> str:
    """One line of a list of runs."""
    parts = [_date(run)]
    if run.score is None:
        parts.append(_("stopped") if run.status == "stopped" else _("failed"))
    else:
        parts += [shown(run.score, goals), _duration(run)]
    tested = {look.score for look in looks if look.started == run.started}
    return " · ".join([*parts, *(_("test {score}", score=shown(score)) for score in tested)])


def _date(run: ProjectRun) -> str:
    return f"{datetime.fromtimestamp(run.started):%Y-%m-%d %H:%M}"


def _duration(run: ProjectRun) -> str:
    return f"{number(run.seconds, '.1f')} s"


def look_result(step: Step, score: float, looks: int) -> str:
    result = _(
        "{metric}: {score} on the test split.", metric=step.words("metric"), score=shown(score)
    )
    return f"{result} {looks_taken(looks)}"


def looks_taken(looks: int) -> str:
    return ngettext(
        "You have looked at the test split {n} time.",
        "You have looked at the test split {n} times.",
        looks,
    )


def notes(runs: list[ProjectRun], looks: list[Look], best: ProjectRun | None) -> Iterator[str]:
    """Markdown on the runs on one corpus."""
    warning = practice_warning(runs[0].synthetic)
    yield _("Your runs:") + f" *{warning}*" * bool(warning)
    yield "\n".join(markdown.bullet(markdown.literal(summary(run, looks))) for run in runs)
    if looks:
        yield looks_taken(len(looks))
    if best:
        yield from (_("Your best program:"), markdown.python(best.code))
