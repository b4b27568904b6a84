"""Says why a trial failed: a known mistake if the code behaves like one, and a small example."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor.checking import comparison, errors, patterns, slips
from tutor.checking.exercise import Exercise, Grade, Trial
from tutor.checking.graphs import plot_difference
from tutor.checking.showing import shape_complaint, show_call, show_pair, show_value
from tutor.checking.verdict import Example, Verdict
from tutor.course.syntax import definitions, parse
from tutor.i18n import _
from tutor.kit.exercises import Tolerance
from tutor.sandbox import Execution, Outcome, Raised, Returned, Stopped, explain
from tutor.text import inert, shorten

LONGEST_OUTPUT = 4000
_BEYOND_REPAIR = (Stopped("missing"), Stopped("input"), Stopped("exit"), Stopped("crash"))


def diagnose(exercise: Exercise, code: str, trial: Trial, advice: Mapping[str, str]) -> Verdict:
    execution = trial.execution
    if not trial.grades:
        failure = without_result(execution.loading or Stopped("crash"), code, exercise)
        searchable = trial if isinstance(execution.loading, Raised) else None
        return replace(failure, output=printed(execution), trial=searchable)
    failing = [at for at, grade in enumerate(trial.grades) if grade is not Grade.RIGHT]
    # One function at a time: the others may be wrong only because they call it.
    function = exercise.cases[failing[0]].function
    group = [at for at, case in enumerate(exercise.cases) if case.function == function]
    at = min(
        set(failing) & set(group),
        key=lambda at: (trial.grades[at], len(repr(exercise.cases[at].args)), at),
    )
    verdict = replace(
        _about_case(exercise, code, trial, at), case=at, output=printed(execution, at)
    )
    if mistake := _recognise(exercise, trial, group, advice):
        verdict = replace(verdict, mistake=mistake, message=advice[mistake], diagnosis="mistake")
    elif pattern := patterns.describe(exercise, trial, group):
        verdict = replace(verdict, message=pattern, diagnosis="cause")
    if execution.outcomes[at] not in _BEYOND_REPAIR:
        verdict = replace(verdict, trial=trial)
    if trial.grades[at] is Grade.WRONG_VALUE:
        verdict = replace(verdict, plot=plot_difference(exercise, trial, function))
    return verdict


def without_result(outcome: Raised | Stopped, code: str, exercise: Exercise) -> Verdict:
    if isinstance(outcome, Raised):
        meaning = errors.explain_error(outcome)
        return Verdict(
            False,
            f"{meaning}\n{shorten(explain(outcome), 150 if meaning else 400)}".lstrip(),
            trace=slips.trace(code, outcome.lines),
            diagnosis="cause" if meaning else None,
            values=errors.operand_values(outcome),
        )
    if outcome.reason == "missing" and (
        slip := slips.renamed(code, outcome.name, exercise.reference)
    ):
        return slip
    return Verdict(False, explain(outcome))


def printed(execution: Execution, at: int | None = None) -> str:
    """What the code printed; for one case, without the others' noise if it printed anything."""
    text = execution.output
    if at is not None and execution.outcomes[at].printed:
        during_calls = sum(len(outcome.printed) for outcome in execution.outcomes)
        text = text[: max(0, len(text) - during_calls)] + execution.outcomes[at].printed
    return inert(shorten(text, LONGEST_OUTPUT))


def _about_case(exercise: Exercise, code: str, trial: Trial, at: int) -> Verdict:
    outcome, expected = trial.execution.outcomes[at], exercise.expected[at]
    call = show_call(exercise.cases[at])
    if not isinstance(outcome, Returned):
        verdict = without_result(outcome, code, exercise)
        return verdict if outcome == Stopped("missing") else replace(verdict, example=Example(call))
    if trial.grades[at] is Grade.CHANGED_ARGUMENT:
        given = show_value(exercise.cases[at].args[outcome.changed[0]])
        message = _(
            "The result is right, but your code changes its argument {given}, which the caller "
            "still needs. Work on a copy.",
            given=shorten(given, 60),
        )
        return Verdict(False, message, example=Example(call), diagnosis="cause")
    if trial.grades[at] is Grade.WRONG_SHAPE:
        message = shape_complaint(outcome.value, expected)
        # A probe's result is its own, whatever the learner's function returned.
        if outcome.value is None and exercise.cases[at].function in definitions(parse(code)):
            message += " " + _("Is a return missing?")
    elif comparison.has_nan(outcome.value):
        message = _("Your code gave NaN, “not a number”. Look for 0 / 0, or infinity − infinity.")
    else:
        message = _("Not yet: your result differs from the expected one.")
    return Verdict(False, message, example=Example(call, *show_pair(outcome.value, expected)))


def _recognise(
    exercise: Exercise, trial: Trial, group: Sequence[int], advice: Mapping[str, str]
) -> str | None:
    """A mistake that behaves the same everywhere, or failing that, in the function at fault."""
    own = trial.execution.outcomes
    for places in (range(len(exercise.cases)), group):
        for name, known in exercise.mistakes:
            theirs = known.execution.outcomes
            if name in advice and all(
                at < len(theirs) and _alike(own[at], theirs[at], exercise.checks.tolerance)
                for at in places
                if at < len(own)
            ):
                return name
    return None


def _alike(one: Outcome, other: Outcome, tolerance: Tolerance) -> bool:
    if isinstance(one, Returned) and isinstance(other, Returned):
        return one.changed == other.changed and comparison.alike(one.value, other.value, tolerance)
    if isinstance(one, Raised) and isinstance(other, Raised):
        return (one.kind, one.message) == (other.kind, other.message)
    return one == other
