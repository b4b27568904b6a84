"""What the environment says about the terminal."""

import locale
import os
import sys
from typing import Literal

from tutor.drawing.look import Glyphs, Theme
from tutor.i18n import _

Colours = Literal["none", "16", "256", "millions"]


def colours() -> Colours:
    term = os.environ.get("TERM", "")
    if os.environ.get("NO_COLOR") or term.startswith("vt"):
        return "none"
    if term.startswith("linux"):
        return "16"
    if os.environ.get("COLORTERM") in ("truecolor", "24bit") and "STY" not in os.environ:
        return "millions"
    if "TMUX" in os.environ:  # it converts them for the terminal outside
        return "millions"
    return "256" if "256" in term or term in ("xterm", "xterm-kitty", "alacritty") else "16"


def glyphs() -> Glyphs:
    return "basic" if os.environ.get("TERM", "").startswith(("linux", "vt")) else "full"


def themes() -> list[Theme]:
    """Those that this terminal can show, the most fitting first."""
    match colours():
        case "none":
            return ["mono"]
        case "16":
            return ["ansi", "mono"]
    is_light = os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
    return ["light", "dark", "ansi"] if is_light else ["dark", "light", "ansi"]


def screen_problem() -> str:
    """Why the full-screen app cannot run here, if it cannot."""
    if (
        sys.stdin
        and sys.stdin.isatty()
        and sys.stdout.isatty()
        and os.environ.get("TERM") != "dumb"
    ):
        return ""
    return _(
        "The full-screen tutor needs a terminal (over SSH, use “ssh -t”). These commands work "
        "without one: tutor list, tutor read LESSON, tutor show EXERCISE, "
        "tutor check EXERCISE FILE, tutor train."
    )


def encoding_problem() -> str:
    if sys.flags.utf8_mode or locale.getencoding().upper() == "UTF-8":
        return ""
    return _(
        "The full-screen tutor needs UTF-8, and the locale says {encoding}. Set the terminal to "
        "UTF-8 and run: LC_ALL=C.UTF-8 tutor. Or read the lessons with: tutor read LESSON.",
        encoding=locale.getencoding(),
    )
