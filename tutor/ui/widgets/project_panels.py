"""What a project shows of a run, of a look at the test split, and of two runs compared."""

from collections.abc import Mapping

from tutor.course.model import Step
from tutor.course.python import load_project
from tutor.drawing import Look
from tutor.drawing.lines import Line, Painter, Piece, beside, clean, fold, hanging, paragraph
from tutor.drawing.picture import render
from tutor.i18n import _, number
from tutor.kit.drawables import Drawable, Guide, Note, Plot, Series, Table, Tone
from tutor.kit.projects import Goals, ProjectData
from tutor.projects import wording
from tutor.projects.comparing import code_changes, gap
from tutor.projects.runs import ProjectRun
from tutor.ui.widgets.feedback import LARGE_PLOT, SMALL_ROOM, mark
from tutor.ui.widgets.panel import note, prose_lines

PLOT_WIDTH = 34  # beside the text
LEAST_PRINTED = 4  # lines


def run_panel(step: Step, run: ProjectRun, goals: Goals, *, tall: bool) -> Painter:
    def paint(width: int, height: int, look: Look) -> list[Line]:
        if len(run.curve) < 2:
            return _report(step, run, goals, width, look)
        curve = Series("", list(enumerate(run.curve, 1)))
        guide = Guide(goals.marks[0], _("pass"))
        plot = Plot([curve], _("epoch"), step.words("metric"), y_guides=[guide])
        if width < 2 * PLOT_WIDTH:
            return _report(step, run, goals, width, look) + render([plot], width, SMALL_ROOM, look)
        right = max(PLOT_WIDTH, width // 2) if tall else PLOT_WIDTH
        blocks = [
            _report(step, run, goals, width - right - 2, look),
            render([plot], right, LARGE_PLOT if tall else SMALL_ROOM, look),
        ]
        return beside(blocks, [width - right, right], 0)

    return paint


def _report(step: Step, run: ProjectRun, goals: Goals, width: int, look: Look) -> list[Line]:
    if run.status == "running":
        text = _("Running…")
        if run.curve:
            score = wording.shown(run.curve[-1], goals)
            text += " " + _("Epoch {n}: {score}", n=len(run.curve), score=score)
        lines = paragraph(text, width, look.palette["accent"])
    elif run.status == "stopped":
        lines = paragraph(_("Stopped."), width, look.palette["warning"])
    else:
        style = look.palette["good" if run.passed else "plain"]
        lines = paragraph(wording.headline(step, run, goals), width - 2, style)
        for advice in wording.advice(step, run):
            lines += prose_lines(advice, width - 2, look)
        lines = hanging(mark(run.passed, look), lines)
    printed = [
        part
        for line in run.printed.splitlines()
        for part in fold([Piece(clean(line.expandtabs()))], width - 2)
    ]
    # While it runs, the newest lines; afterwards all that was kept, to scroll through.
    newest = max(LEAST_PRINTED, SMALL_ROOM - len(lines))
    bar = Piece("│ ", look.palette["muted"])
    return lines + [
        [bar, *line] for line in (printed[-newest:] if run.status == "running" else printed)
    ]


def look_panel(step: Step, run: ProjectRun, looks: int) -> Painter:
    """No curve and no output: the test split gives one number."""
    if run.score is not None:
        return note(wording.look_result(step, run.score, looks))
    if run.status == "running":
        return note(_("Running on the test split…"), "accent")
    return note(_("Stopped.") if run.status == "stopped" else run.problem or _("No score."), "bad")


def comparison_panel(step: Step, data: ProjectData, runs: Mapping[int, ProjectRun]) -> Painter:
    """Two runs by their numbers, the one to compare with first."""
    findings, table = _findings(step, data, runs)
    changes = code_changes(*runs.values())

    def paint(width: int, height: int, look: Look) -> list[Line]:
        lines = [*render(findings, width, 0, look), []]
        tones: dict[str, Tone] = {"+": "good", "-": "bad", "@": "muted"}
        for change in changes or [_("The code is the same.")]:
            lines += fold(
                [Piece(clean(change), look.palette[tones.get(change[0], "plain")])], width
            )
        return lines + ([[], *render([table], width, len(table.rows) + 3, look)] if table else [])

    return paint


def _findings(
    step: Step, data: ProjectData, runs: Mapping[int, ProjectRun]
) -> tuple[list[Drawable], Table | None]:
    project, titles = load_project(step), [_("Run {n}", n=n) for n in runs]
    if not (found := gap(project, data, *runs.values())):
        why = _("Scores are compared only when both runs have one, on the corpus now in use.")
        return [Note(" → ".join(titles), "accent"), Note(why, "muted")], None
    scores = (
        f"{title} ({wording.shown(run.curve[-1], data.goals)})"
        for title, run in zip(titles, runs.values(), strict=True)
    )
    interval = _(
        "The gap is {gap:+.3f}. In 95 % of redraws of the examples, it lies between {low:+.3f} and "
        "{high:+.3f}.",
        gap=found.difference,
        low=found.low,
        high=found.high,
    )
    verdict = Note(_("That range holds zero: the gap may be chance."), "warning")
    if found.beyond_chance:
        verdict = Note(
            _("That is beyond the luck of the examples. Another seed could still move it."),
            "good" if project.gain(0, found.difference) > 0 else "bad",
        )
    rows = [
        [label, wording.shown(old), wording.shown(new), number(new - old, "+.3f")]
        for label, old, new in found.by_label
    ]
    table = Table([_("label"), *titles, _("gap")], rows) if rows else None
    return [Note(" → ".join(scores), "accent"), Note(interval), verdict], table
