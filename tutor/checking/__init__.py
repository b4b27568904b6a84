"""Judges a learner's code by what it returns in the sandbox. See docs/checks.md."""

from tutor.checking.checker import Checker
from tutor.checking.verdict import Example, Location, Verdict

__all__ = ["Checker", "Example", "Location", "Verdict"]
