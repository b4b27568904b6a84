"""Says why code gave no result."""

from tutor.i18n import _
from tutor.sandbox.limits import DEFAULT_LIMITS, MB, SCRATCH_ENTRIES
from tutor.sandbox.outcomes import Raised, Stopped
from tutor.text import inert


def explain(outcome: Raised | Stopped) -> str:
    """A translated message, safe to print. A limit's message states the limit."""
    return inert(_raised(outcome) if isinstance(outcome, Raised) else _stopped(outcome))


def _raised(error: Raised) -> str:
    if not error.message:
        return _("Your code raised {kind}.", kind=error.kind)
    if error.kind == "PermissionError" and error.message.startswith("[Errno "):
        return _(
            "The sandbox does not allow using your files, the network or another program, "
            "and your code raised PermissionError: {message}",
            message=error.message,
        )
    return _("Your code raised {kind}: {message}", kind=error.kind, message=error.message)


def _stopped(stop: Stopped) -> str:
    if stop.reason == "unavailable" and stop.name:
        return _(
            "The library {name} is missing or not working, through no fault of your code: "
            "run “tutor doctor”, or reinstall the tutor.",
            name=stop.name,
        )
    limit = stop.limit or DEFAULT_LIMITS.stopped(stop.reason).limit or 0
    size = limit / MB
    return {
        "time": _(
            "Your code ran past the time limit of {seconds:g} s: either a loop never ends, or the "
            "method is too slow.",
            seconds=limit,
        ),
        "memory": _("Your code asked for more than the {size:g} MB of memory allowed.", size=size),
        "output": _("Your code printed more than the {size:g} MB of output allowed.", size=size),
        "file-size": _("Your code tried to write a file of more than {size:g} MB.", size=size),
        "scratch": _(
            "Your code wrote more than is allowed: {size:g} MB in all, "
            "or {files} files and folders.",
            size=size,
            files=SCRATCH_ENTRIES,
        ),
        "result": _("Your code returned more than the {size:g} MB of data allowed.", size=size),
        "input": _("Your code reads the keyboard, as input() does, but nobody can type here."),
        "exit": _("Your code ended the program, as exit() does, before giving a result."),
        "crash": _("Python crashed while running your code."),
        "missing": _(
            "Your code has no function or class named {name}: keep that name.", name=stop.name
        ),
        "interrupted": _("The run was interrupted, through no fault of your code: try again."),
        "unavailable": _("The sandbox could not start, so your code did not run: try again."),
    }[stop.reason]
