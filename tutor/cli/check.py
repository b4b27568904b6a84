"""`tutor check`: a verdict on a file, recorded like one given in the app."""

import json
from argparse import Namespace
from pathlib import Path
from textwrap import indent

from tutor.checking import Checker, Verdict
from tutor.checking.replay import record
from tutor.cli.shared import hand_in, open_progress, read_catalogue, warn
from tutor.course.python import load_checks
from tutor.course.syntax import MAX_CHARACTERS
from tutor.errors import InputError, cannot_read
from tutor.i18n import _
from tutor.progress.autosave import try_saving
from tutor.sandbox import Sandboxes
from tutor.session.attempts import locate, submit
from tutor.steps.exercise import ExerciseStep
from tutor.steps.project import ProjectStep


def run(args: Namespace) -> int:
    step = read_catalogue(args).task(args.exercise, ExerciseStep, ProjectStep)
    code = _read(args.file)
    if isinstance(step, ProjectStep):
        from tutor.cli.project import check

        return check(step, code, args)
    if args.test:
        raise InputError(_("Only a project has a test split."))
    with Sandboxes() as sandboxes:
        sandboxes.get(load_checks(step).needs).warm()
        progress = open_progress()
        checker, trace = Checker(sandboxes), None
        verdict = submit(checker, progress, step, step.key, code)
        verdict = locate(checker, progress, step, step.key, code, verdict)
        if args.trace and verdict.example and verdict.case is not None:
            trace = record(checker.exercise(step), code, verdict.case).text()
    if not verdict.judged:
        raise InputError(verdict.message)
    if problem := try_saving(progress):
        warn(problem)
    print(_as_json(verdict, trace) if args.json else _as_text(verdict, trace))
    hand_in(progress, step.key)
    return 0 if verdict.passed else 1


def _read(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            code = file.read(MAX_CHARACTERS + 1)
    except OSError as error:
        raise cannot_read(path, error.strerror) from error
    except UnicodeDecodeError as error:
        raise InputError(_("{path} is not UTF-8. Save it as UTF-8.", path=path)) from error
    if len(code) > MAX_CHARACTERS:
        raise InputError(_("An answer holds at most {limit:,} characters.", limit=MAX_CHARACTERS))
    return code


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
