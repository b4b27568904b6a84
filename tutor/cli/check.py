"""`tutor check`: a verdict on a file, recorded like one given in the app."""

import json
import time
from argparse import Namespace
from textwrap import indent

from tutor.checking import Checker, Verdict
from tutor.checking.replay import record
from tutor.cli.shared import hand_in, open_progress, read_catalogue, warn
from tutor.cli.watching import saves
from tutor.course.model import Step
from tutor.course.python import load_checks
from tutor.course.syntax import read_answer
from tutor.errors import InputError
from tutor.i18n import _
from tutor.progress import Progress
from tutor.progress.autosave import try_saving
from tutor.sandbox import Sandboxes
from tutor.session.attempts import locate, submit
from tutor.steps.exercise import ExerciseStep
from tutor.steps.project import ProjectStep


def run(args: Namespace) -> int:
    step = read_catalogue(args).task(args.exercise, ExerciseStep, ProjectStep)
    code = read_answer(args.file)
    if isinstance(step, ProjectStep):
        from tutor.cli.project import check

        if args.watch:
            raise InputError(_("Only an exercise can be watched: a project's run takes too long."))
        return check(step, code, args)
    if args.test:
        raise InputError(_("Only a project has a test split."))
    with Sandboxes() as sandboxes:
        sandboxes.get(load_checks(step).needs).warm()
        checker, progress = Checker(sandboxes), open_progress()
        if args.watch:
            _watch(checker, progress, step, args)
        verdict = submit(checker, progress, step, step.key, code)
        if not verdict.judged:
            raise InputError(verdict.message)
        verdict = locate(checker, progress, step, step.key, code, verdict)
        _save(progress)
        _print(checker, step, code, verdict, args)
    hand_in(progress, step.key)
    return 0 if verdict.passed else 1


def _watch(checker: Checker, progress: Progress, step: Step, args: Namespace) -> None:
    """Until interrupted. A verdict does not wait for its location, as a single check's does."""
    warn(_("Checking {path} at each save. Ctrl+C stops.", path=args.file))
    checker.prepare(step)
    for code, cancellation in saves(args.file):
        if isinstance(code, InputError):
            warn(str(code))
            continue
        progress.store.load()  # the level may have been changed elsewhere
        verdict = submit(checker, progress, step, step.key, code, cancellation)
        if verdict.judged:
            if not args.json:
                print(f"\n{time.strftime('%H:%M:%S')}")
            _print(checker, step, code, verdict, args)
        elif not cancellation.cancelled:
            warn(verdict.message)
        _save(progress)
        located = locate(checker, progress, step, step.key, code, verdict, cancellation)
        if located.location and not cancellation.cancelled:
            print(_location(verdict, located, as_json=args.json), flush=True)
            _save(progress)
        hand_in(progress, step.key)


def _save(progress: Progress) -> None:
    if problem := try_saving(progress):
        warn(problem)


def _print(checker: Checker, step: Step, code: str, verdict: Verdict, args: Namespace) -> None:
    trace = None
    if args.trace and verdict.example and verdict.case is not None:
        trace = record(checker.exercise(step), code, verdict.case).text()
    print(_as_json(verdict, trace) if args.json else _as_text(verdict, trace), flush=True)


def _location(verdict: Verdict, located: Verdict, *, as_json: bool) -> str:
    """What the search adds. In JSON it has no `passed`, so that it cannot pass for a verdict."""
    if as_json:
        return json.dumps(
            {"message": located.text(), "line": located.line, "diagnosis": located.diagnosis}
        )
    cause = located.message.partition("\n")[0] * (located.message != verdict.message)
    return Verdict(False, cause, location=located.location).text().lstrip("\n")


def _as_json(verdict: Verdict, trace: str | None) -> str:
    fields = {
        "passed": verdict.passed,
        "message": verdict.text(),
        "mistake": verdict.mistake,
        "line": verdict.line,
        "diagnosis": verdict.diagnosis,
        "output": verdict.output,
    }
    return json.dumps(fields | ({"trace": trace} if trace else {}))


def _as_text(verdict: Verdict, trace: str | None) -> str:
    parts = [f"{_('Passed.') if verdict.passed else _('Failed.')} {verdict.text()}"]
    if verdict.output:
        parts += [_("Your code printed:"), indent(verdict.output.rstrip("\n"), "  | ", bool)]
    return "\n".join([*parts, "", trace] if trace else parts)
