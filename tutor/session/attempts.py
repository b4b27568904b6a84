"""Checks an answer and records what came of it, for the app and the command line alike."""

import threading
from typing import TYPE_CHECKING

from tutor.course.model import Step
from tutor.progress import Progress

if TYPE_CHECKING:
    from tutor.checking import Checker, Verdict
    from tutor.sandbox import Cancellation

_RECORDING = threading.Lock()


def submit(
    checker: "Checker",
    progress: Progress,
    step: Step,
    key: str,
    code: str,
    cancellation: "Cancellation | None" = None,
) -> "Verdict":
    """`key` names the record: the step's own, or that of a round of review."""
    progress.keep_version(key, code)
    verdict = checker.check(step, code, cancellation)
    # Locked, so that a check that was replaced cannot be recorded after its replacement.
    with _RECORDING:
        replaced = cancellation and cancellation.cancelled
        if verdict.judged and not verdict.unfinished and not replaced:
            progress.add_try(key, passed=verdict.passed, mistake=verdict.mistake, code=code)
            progress.keep_verdict(key, passed=verdict.passed, text=verdict.text(), code=code)
    return verdict


def locate(
    checker: "Checker",
    progress: Progress,
    step: Step,
    key: str,
    code: str,
    verdict: "Verdict",
    cancellation: "Cancellation | None" = None,
) -> "Verdict":
    """What `submit` gave, with the line and the cause if a search finds them. Not a new try."""
    located = checker.locate(step, code, verdict, cancellation)
    with _RECORDING:
        if located.location and not (cancellation and cancellation.cancelled):
            progress.keep_verdict(key, passed=False, text=located.text(), code=code)
    return located
