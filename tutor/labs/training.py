"""The worker process, where labs train. It obeys the latest request, and ends with its parent."""

import importlib
import os
import queue
import sys
import threading
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from tutor.course.catalogue import read_course
from tutor.course.model import Step
from tutor.course.python import blaming_author, load_lab
from tutor.errors import InputError
from tutor.i18n import _, use_language
from tutor.kit.figures import LabContext
from tutor.kit.runs import Run, Settings, Update
from tutor.labs.code import LearnerCode
from tutor.sandbox import Sandboxes, wire
from tutor.threads import limit_threads

Message = dict[str, Any]
NICENESS = 10  # keys and verdicts, anyone's, come before training


def _import_needs(lab: Step) -> None:
    for module in load_lab(lab).needs:
        try:
            importlib.import_module(module)
        except Exception as error:  # a broken install fails in many ways
            problem = _(
                "This lab needs a library that cannot be loaded ({cause}). "
                "Install it again; “tutor doctor” checks the installation.",
                cause=str(error).strip().partition("\n")[0] or type(error).__name__,
            )
            raise InputError(problem) from error


def train(lab: Step, code: LearnerCode, settings: Settings) -> Iterator[Update]:
    _import_needs(lab)
    with blaming_author(lab):
        for update in load_lab(lab).train(LabContext(lab.words, code), settings):
            yield update.as_stored()


def finished_run(lab: Step, code: LearnerCode, settings: Settings) -> Run:
    """Train to the end in the caller's own process, which the app never does."""
    run = Run(settings, started=0)
    for update in train(lab, code, settings):
        run = run.after(update)
    return replace(run, finished=True, code=code.used)


def main() -> None:
    os.nice(NICENESS)
    limit_threads()
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    requests: queue.SimpleQueue[Message] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    sandboxes = Sandboxes()
    while True:
        request = requests.get()
        if "lab" not in request or not requests.empty():
            continue
        for reply in _serve(request, sandboxes):
            wire.write(replies, {"job": request["job"], **reply})
            if not requests.empty():
                break


def _listen(requests: "queue.SimpleQueue[Message]") -> None:
    try:
        while True:
            requests.put(wire.read(sys.stdin.buffer))
    finally:
        os._exit(0)


def _serve(request: Message, sandboxes: Sandboxes) -> Iterator[Message]:
    try:
        use_language(request["language"])
        course = read_course(Path(request["course"]), request["language"])
        lab = course.tasks[request["lab"]]
        _import_needs(lab)
        if request["settings"] is not None:
            code = LearnerCode(course, sandboxes, request["solutions"])
            for update in train(lab, code, request["settings"]):
                yield {"update": vars(update), "code": code.used}
        yield {"problem": ""}
    except InputError as error:
        yield {"problem": str(error)}


if __name__ == "__main__":
    main()
