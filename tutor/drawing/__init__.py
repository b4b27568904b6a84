"""Turns drawables, prose and code into lines of styled text. Knows rich, never Textual."""

from tutor.drawing.look import Look

__all__ = ["Look"]
