"""Holds an exercise's checks to account."""

from collections.abc import Iterator

from tutor.checking import Checker
from tutor.checking.answers import read_answers
from tutor.checking.console import verify_console
from tutor.checking.curves import verify_curve
from tutor.checking.exercise import Exercise
from tutor.checking.mutants import mutants
from tutor.course.model import AuthorError, Step
from tutor.course.python import blaming_author
from tutor.course.sources import carried, own_reference, reference, starter
from tutor.i18n import _
from tutor.sandbox import Limits

HINTS = MISTAKES = 3
# Many mutants loop for ever.
MUTANT_LIMITS = Limits(seconds=0.5)


def verify_exercise(step: Step, checker: Checker) -> Iterator[AuthorError]:
    solution = step.folder / "solution.py"
    if len(step.hints) != HINTS or not all(step.hints):
        yield AuthorError(step.path, step.line, _("An exercise needs three hints."))
    if not (verdict := checker.check(step, reference(step))).passed:
        yield AuthorError(solution, 1, _("The solution fails. {cause}", cause=verdict.text()))
        return
    if checker.check(step, starter(step)).passed:
        yield AuthorError(solution, 1, _("The starter passes: mark a blank with blank()."))
    yield from _verify_answers(step, checker)
    for verify in (_verify_cases, verify_console, verify_curve):
        yield from verify(step, checker.exercise(step))


def _verify_answers(step: Step, checker: Checker) -> Iterator[AuthorError]:
    answers = read_answers(step)
    declared = {answer.mistake for answer in answers if answer.mistake}
    if len(declared) < MISTAKES:
        yield AuthorError(step.path, step.line, _("An exercise needs three mistakes or more."))
    for unused in step.mistakes.keys() - declared:
        problem = _("The mistake “{name}” has no code in answers.py.", name=unused)
        yield AuthorError(step.path, step.line, problem)
    for answer in answers:
        verdict, name = checker.check(step, answer.code), answer.mistake
        if not name and not verdict.passed:
            problem = _("This alternative fails. {cause}", cause=verdict.text())
        elif name and not step.mistakes.get(name):
            problem = _("The lesson has no text under “### mistake {name}”.", name=name)
        elif name and verdict.passed:
            problem = _("The mistake “{name}” passes: add a case that shows it.", name=name)
        elif name and verdict.mistake != name:
            problem = _(
                "The mistake “{name}” gets another message: {cause}",
                name=name,
                cause=verdict.mistake or verdict.text(),
            )
        elif _is_broken(checker.exercise(step), answer.code):
            problem = _("This answer fails on a name or an import, not on its idea.")
        else:
            continue
        yield AuthorError(answer.path, answer.line, problem)


def _is_broken(exercise: Exercise, code: str) -> bool:
    execution = exercise.attempt(code).execution
    kinds = {getattr(outcome, "kind", "") for outcome in execution.outcomes}
    return bool(execution.loading or kinds & {"NameError", "ImportError", "ModuleNotFoundError"})


def _verify_cases(step: Step, exercise: Exercise) -> Iterator[AuthorError]:
    path, checks = step.folder / "cases.py", exercise.checks
    with blaming_author(step):
        pairs = zip(exercise.cases, exercise.expected, strict=True)
        if checks.accepts and not all(checks.accepts(case, right, right) for case, right in pairs):
            yield AuthorError(path, 1, _("“accepts” rejects the solution's own result."))
    survivors = {
        mutant.name
        for mutant in mutants(own_reference(step))
        if exercise.attempt(mutant.code + carried(step), MUTANT_LIMITS).passed
    }
    for name in sorted(survivors.difference(checks.equivalent_mutants)):
        problem = _(
            "The mutant “{name}” passes: add a case, or list it in equivalent_mutants.", name=name
        )
        yield AuthorError(path, 1, problem)
    for name in sorted(set(checks.equivalent_mutants) - survivors):
        yield AuthorError(path, 1, _("“{name}” is not a mutant that passes.", name=name))
