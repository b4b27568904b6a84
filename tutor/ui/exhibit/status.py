"""The lines around a picture: tabs, the run's progress, and where its data and code come from."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from tutor.drawing import Look
from tutor.i18n import _
from tutor.kit.drawables import Tone
from tutor.labs.notebook import Notebook
from tutor.ui.widgets.canvas import clickable
from tutor.ui.widgets.meter import meter


def tabs_line(titles: Sequence[str], current: int, width: int, look: Look) -> Text:
    tabs = [
        clickable(Text(f" {title} ", look.palette["muted"]), index)
        for index, title in enumerate(titles)
    ]
    tabs[current].stylize(f"bold reverse {look.palette['accent']}")
    first = 0
    while first < current and sum(tab.cell_len for tab in tabs[first : current + 1]) > width:
        first += 1
    line = Text().join(tabs[first:])
    line.truncate(width, overflow="ellipsis")
    return line


def progress_line(label: str, done: int, total: int, width: int, look: Look, tone: Tone) -> Text:
    share = _("{share:.0%}", share=done / total) if total else ""
    bar = meter(done, total, max(4, width - len(label) - 7), look, tone)
    return Text.assemble(
        (f"{label} ", look.palette[tone]), bar, (f"{share:>6}", look.palette[tone])
    )


def run_line(notebook: Notebook, outdated: bool, width: int, look: Look) -> Text:
    run = notebook.run
    tone: Tone
    if run is None:
        return progress_line(_("Not trained"), 0, 0, width, look, "muted")
    if notebook.running:
        label, tone = _("Training") if run.total else _("Loading"), "accent"
    elif run.finished and outdated:
        label, tone = _("Earlier run"), "warning"
    elif run.finished:
        label, tone = _("Trained"), "good"
    else:
        label, tone = (_("Failed"), "bad") if notebook.problem else (_("Stopped"), "warning")
    return progress_line(label, run.done, run.total, width, look, tone)


def whose_code(code: Mapping[str, bool], edited: set[str]) -> str:
    own = ", ".join(name for name, is_own in code.items() if is_own and name not in edited)
    passed = ", ".join(name for name, is_own in code.items() if is_own and name in edited)
    reference = ", ".join(name for name, is_own in code.items() if not is_own)
    parts = [
        own and _("Your code: {exercises}.", exercises=own),
        passed and _("As it last passed, without your later edits: {exercises}.", exercises=passed),
        reference and _("The reference, until you solve it: {exercises}.", exercises=reference),
    ]
    return " ".join(filter(None, parts))
