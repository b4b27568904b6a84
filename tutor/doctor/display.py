"""Checks the terminal that the doctor itself runs in."""

import os
import shutil
from functools import partial

from tutor.doctor.finding import Finding
from tutor.drawing import terminal
from tutor.i18n import LANGUAGES, _, language

COLUMNS, ROWS = 80, 24


def screen() -> Finding:
    found = partial(Finding, "terminal", _("Terminal"))
    # Not a failure, since a lab's set-up script has no terminal.
    if problem := terminal.screen_problem():
        return found("warning", _("There is no terminal that can show the app."), problem)
    columns, rows = shutil.get_terminal_size()
    detail = f"{os.environ.get('TERM', '?')}, {columns}×{rows}"
    if columns < COLUMNS or rows < ROWS:
        remedy = _(
            "Lessons are laid out for {columns}×{rows}: enlarge the window or shrink the font.",
            columns=COLUMNS,
            rows=ROWS,
        )
        return found("warning", detail, remedy)
    return found("ok", detail)


def colours() -> Finding:
    found = partial(Finding, "colours", _("Colours"))
    if os.environ.get("NO_COLOR"):
        return found("ok", _("None, as NO_COLOR asks."))
    details = {
        "none": _("None."),
        "16": _("16 colours."),
        "256": _("256 colours."),
        "millions": _("Millions of colours."),
    }
    depth = terminal.colours()
    if depth in ("none", "16"):
        remedy = _("Every lesson works so. If the terminal can do more, set TERM=xterm-256color.")
        return found("warning", details[depth], remedy)
    return found("ok", details[depth])


def encoding() -> Finding:
    found = partial(Finding, "locale", _("Locale"))
    if problem := terminal.encoding_problem():
        return found("failure", _("Not UTF-8."), problem)
    return found("ok", f"UTF-8, {LANGUAGES[language()]}")
