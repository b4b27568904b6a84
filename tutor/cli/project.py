"""What `tutor check`, `show` and `export` do with a project."""

import json
import sys
from argparse import Namespace
from dataclasses import replace
from textwrap import indent

from tutor.cli.shared import hand_in, open_progress, read_catalogue, warn
from tutor.course.model import Course
from tutor.course.python import load_project
from tutor.drawing.prose import plain_text
from tutor.errors import InputError
from tutor.i18n import _
from tutor.progress.autosave import try_saving
from tutor.projects import programs, wording
from tutor.projects.exporting import export
from tutor.projects.running import load_data, run_project
from tutor.projects.runs import best_run, keep_look, keep_run, kept_looks, kept_runs
from tutor.sandbox import Sandboxes
from tutor.steps.project import ProjectStep
from tutor.text import inert


def show(step: ProjectStep, course: Course, level: str | None) -> int:
    if level == "arrange":
        raise InputError(_("A project has no lines to arrange."))
    if level == "scratch":
        code = programs.scratch(step)
    else:
        code = programs.starter(step, course, open_progress().solutions(course))
    sys.stdout.buffer.write(code.encode())
    return 0


def check(step: ProjectStep, code: str, args: Namespace) -> int:
    """With `--test`, a program that has a score on validation is then scored on the test split."""
    with Sandboxes() as sandboxes:
        sandboxes.get(step.libraries()).warm()
        progress, data = open_progress(), load_data(step)
        progress.keep_version(step.key, code)
        run = run_project(step, code, sandboxes, data=data)
        keep_run(progress, step.key, run)
        lines = [
            wording.headline(step, run, data.goals),
            *map(plain_text, wording.advice(step, run)),
        ]
        extras: dict[str, object] = {"score": run.score, "synthetic": run.synthetic}
        if args.test and run.score is not None:
            look = run_project(step, code, sandboxes, data=data, test=True)
            keep_look(progress, step.key, replace(look, started=run.started))
            looks = len(kept_looks(progress, step.key, data.synthetic))
            extras |= {"test_score": look.score, "looks": looks}
            if look.score is None:
                lines.append(f"{_('Test split')} › {wording.headline(step, look, data.goals)}")
            else:
                lines.append(wording.look_result(step, look.score, looks))
    if problem := try_saving(progress):
        warn(problem)
    message = "\n".join(filter(None, [*lines, wording.practice_warning(run.synthetic)]))
    if args.json:
        mistake = next((name for name in run.symptoms if name in step.mistakes), None)
        fields = {"passed": run.passed, "message": message, "mistake": mistake}
        print(json.dumps({**fields, "output": run.printed, **extras}))
    else:
        print(inert(f"{_('Passed.') if run.passed else _('Failed.')} {message}"))
        if run.printed:
            print(_("Your code printed:"), indent(run.printed.rstrip("\n"), "  | "), sep="\n")
    hand_in(progress, step.key)
    return 0 if run.passed else 1


def export_best(args: Namespace) -> int:
    """The best run on the corpus now in use, or failing that on the other."""
    if args.file is None:
        raise InputError(_("Name the folder to write: tutor export --project ID FOLDER"))
    step = read_catalogue(args).task(args.project, ProjectStep)
    project, data, runs = load_project(step), load_data(step), kept_runs(open_progress(), step.key)
    run = best_run(project, runs, data.synthetic) or best_run(project, runs, not data.synthetic)
    if run is None:
        raise InputError(
            _("No run of “{id}” has a score yet. Open it with “tutor open {id}”.", id=step.id)
        )
    export(step, data, run, args.file)
    done = _("Your best program, run {n}, is in {path}. Run it there with “python3 run.py”.")
    print(inert(done.format(n=runs.index(run) + 1, path=args.file)))
    return 0
