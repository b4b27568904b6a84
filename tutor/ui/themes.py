"""Textual themes made from the palettes that the pictures use."""

from typing import Any, cast

from textual.app import App
from textual.theme import BUILTIN_THEMES, Theme

from tutor.drawing import Look, terminal
from tutor.drawing.look import Theme as ThemeName

_GLYPHS = terminal.glyphs()


def look_of(app: App[Any]) -> Look:
    return Look.of(cast(ThemeName, app.theme), _GLYPHS)


def textual_theme(name: ThemeName) -> Theme:
    look = Look.of(name)
    if look.background is None:
        base = BUILTIN_THEMES["ansi-dark"]
        variables = {**base.variables, "rule": "ansi_default", "gutter": "ansi_default"}
        return Theme(**{**vars(base), "name": name, "variables": variables})
    return Theme(
        name=name,
        dark=name == "dark",
        primary=look.palette["accent"],
        warning=look.palette["warning"],
        foreground=look.palette["plain"],
        background=look.background,
        surface=look.surface,
        variables={"rule": look.rule, "gutter": look.palette["muted"]},
    )
