"""Adds to a failed verdict what running edited copies of the code proves about it."""

import ast
from collections.abc import Iterable
from dataclasses import replace
from difflib import ndiff
from itertools import combinations

from tutor.checking import slips
from tutor.checking.candidates import Candidates
from tutor.checking.causes import Cause, Change
from tutor.checking.divergence import guided
from tutor.checking.exercise import Exercise
from tutor.checking.expression_edits import by_role
from tutor.checking.program import Edit, Node, Program, Repair, overlap
from tutor.checking.search import Search
from tutor.checking.showing import quoted
from tutor.checking.verdict import Location, Verdict
from tutor.course.syntax import parse
from tutor.i18n import _, ngettext
from tutor.sandbox import Cancellation
from tutor.text import inert

# Processor time for a stage of the search, in plain Python and with a library.
PLAIN_SECONDS, LIBRARY_SECONDS = 0.4, 1.2
MOST_SEEDS, MOST_PAIRED, MOST_ALIGNED, MOST_LINES = 3, 35, 10, 4
# These say that the rest is right, or need all of their edits.
_OF_THE_WHOLE = (Cause.MISSING_STEP, Cause.MISSING_CASE, Cause.ROUNDED, Cause.SWAPPED_NAMES)


def locate(
    exercise: Exercise, code: str, verdict: Verdict, cancellation: Cancellation | None
) -> Verdict:
    assert verdict.trial
    search = Search(exercise, verdict.trial, verdict.case or 0, cancellation)
    seconds = LIBRARY_SECONDS if exercise.checks.needs else PLAIN_SECONDS
    verdict = replace(verdict, trial=None)
    try:
        program, solution = Program(code), Program(exercise.reference)
        candidates = Candidates(program, solution, arrays=bool(exercise.checks.needs))
        if repair := _repair(search, program, candidates, seconds):
            return _with_repair(verdict, program, code, repair)
        # An explained error already has a better line than this would give.
        places = () if verdict.trace and verdict.diagnosis else guided(program, solution)
        if found := search.first(places, lambda pair: pair[1], seconds):
            return _with_divergence(verdict, program, code, found[0])
    except RecursionError:  # an expression nested hundreds deep
        pass
    return verdict


def _repair(search: Search, program: Program, candidates: Candidates, seconds: float) -> Repair:
    better: list[tuple[int, Repair]] = []

    def first(repairs: Iterable[Repair], share: float) -> Repair:
        sound = (repair for repair in repairs if not overlap(repair))
        repair = search.first(sound, program.edited, share * seconds, better) or ()
        for edit in repair:  # so that no line is blamed for nothing
            rest = [each for each in repair if each.splices != edit.splices]
            if rest and search.passes(program.edited(rest)):
                # Half of a swap is no swap.
                repair = [
                    replace(e, cause=None) if e.cause is Cause.SWAPPED_NAMES else e for e in rest
                ]
        return repair

    if repair := first(likely := candidates.likely(), 2):
        return repair
    edits = [repair[0] for repair in likely if len(repair) == 1]
    unlikely, rewrites = candidates.unlikely(), candidates.rewrites()
    aligned = candidates.towards_solution([*edits, *(each[0] for each in unlikely + rewrites)])
    sizes = range(1, MOST_LINES + 1)
    together = (chosen for size in sizes for chosen in combinations(aligned[:MOST_ALIGNED], size))
    if repair := first(together, 1) or first(unlikely, 0.5):
        return repair
    seeds = [seed for _score, seed in sorted(better, key=lambda pair: -pair[0])[:MOST_SEEDS]]
    seeds += [[edit] for edit in aligned[:MOST_SEEDS]]
    return (
        first(([*seed, edit] for edit in edits for seed in seeds), 1.5)
        or first(rewrites, 0.5)
        or first(combinations(edits[:MOST_PAIRED], 2), 0.5)
    )


def _with_repair(verdict: Verdict, program: Program, code: str, repair: Repair) -> Verdict:
    repair = sorted(repair, key=lambda edit: program.span(edit.node))
    edit, lines = repair[0], sorted({edit.node.lineno for edit in repair})
    named = by_role(program, edit) if len(repair) == 1 else edit
    if named.cause and not verdict.mistake and len({each.cause for each in repair}) == 1:
        cause = _sentence(program, named)
        # What it replaces was a symptom, which the example still shows. An error keeps its text,
        # and its explanation too unless the cause says more.
        kept = verdict.message.split("\n") if verdict.trace else []
        if len(kept) < 2 or edit.cause not in (None, Cause.UNUSED):
            verdict = replace(verdict, message="\n".join([cause, *kept[-1:]]), diagnosis="cause")
    elif not verdict.diagnosis and not verdict.trace and (causes := _each_cause(program, repair)):
        verdict = replace(verdict, message=" ".join(causes[:2]), diagnosis="cause")
    location = Location(
        slips.trace(code, lines[:MOST_LINES]),
        _finding(repair, lines),
        _(edit.change.value, **_words(program, edit.node)),
        _difference(program, program.edited(repair)),
    )
    return _located(verdict, location)


def _each_cause(program: Program, repair: Repair) -> list[str]:
    """For several faults. No edit can be left out, so each one's cause is a true fault."""
    named = (by_role(program, edit) for edit in repair)
    return [
        _("Line {line:d}: {cause}", line=edit.node.lineno, cause=_sentence(program, edit))
        for edit in named
        if edit.cause and edit.cause not in _OF_THE_WHOLE
    ]


def _sentence(program: Program, edit: Edit) -> str:
    assert edit.cause
    return _(edit.cause.value, name=quoted(edit.name), **_words(program, edit.node))


def _finding(repair: Repair, lines: list[int]) -> str:
    *others, line = lines
    if others:
        listed = ", ".join(map(str, others))
        return _("Changes on lines {lines} and {line:d} make this pass.", lines=listed, line=line)
    match repair:
        case [Edit(change=Change.INSERT)]:
            return _("One more step, near line {line:d}, makes this pass.", line=line)
        case [Edit(cause=Cause.NOT_COLLECTED | Cause.LOOP_VARIABLE)]:
            return _(
                "Collecting the results of line {line:d} in a list makes this pass.", line=line
            )
        case [Edit(change=Change.REWRITE, cause=None)]:
            return _("The rest can stay: rewriting line {line:d} makes this pass.", line=line)
    return ngettext(
        "One change on line {line:d} makes this pass.",
        "{n} changes on line {line:d} make this pass.",
        len(repair),
        line=line,
    )


def _with_divergence(verdict: Verdict, program: Program, code: str, node: ast.expr) -> Verdict:
    words = _words(program, node)
    finding = _(
        "By line {line:d}, your values have parted from those of a right run. "
        "Given the right ones there, the rest of your code passes.",
        **words,
    )
    hint = _("On line {line:d}, look at {code} and at the values that it uses.", **words)
    return _located(verdict, Location(slips.trace(code, [node.lineno]), finding, hint))


def _words(program: Program, node: Node) -> dict[str, object]:
    return {"line": node.lineno, "code": quoted(program.text(node))}


def _located(verdict: Verdict, location: Location) -> Verdict:
    return replace(verdict, location=location, diagnosis=verdict.diagnosis or "line")


def _difference(program: Program, mended: str) -> str:
    before, after = (ast.unparse(tree).split("\n") for tree in (program.tree, parse(mended)))
    return inert("\n".join(line for line in ndiff(before, after) if line[0] in "-+"))
