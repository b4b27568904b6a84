"""How much of an exercise's solution the learner starts from."""

import ast
import tokenize
from collections.abc import Collection, Mapping
from io import StringIO
from random import Random
from typing import Literal, get_args

from tutor.course import sources
from tutor.course.model import Step
from tutor.course.syntax import BLANK, definitions, find_blanks, parse

Level = Literal["arrange", "blanks", "scratch"]
LEVELS: tuple[Level, ...] = get_args(Level)
DEFAULT: Level = "blanks"


def starter(
    step: Step,
    level: Level = DEFAULT,
    solutions: Mapping[str, str] | None = None,
    closed: Collection[str] = (),
) -> str:
    """The last two are for `sources.carried`. From scratch, nothing is carried."""
    if level == "scratch":
        missing = ", ".join(definitions(parse(sources.carried(step))))
        note = f"\n# Not given here, so write what you need of: {missing}\n" if missing else ""
        return _signatures(sources.own_reference(step)) + note
    own = sources.own_starter(step) if level == DEFAULT else _shuffled(step)
    return own + sources.carried(step, solutions, closed)


def _functions(tree: ast.Module | ast.ClassDef) -> list[ast.FunctionDef]:
    """Those at the top, and methods."""
    found: list[ast.FunctionDef] = []
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            found += _functions(node)
        elif isinstance(node, ast.FunctionDef):
            found.append(node)
    return found


def _signatures(reference: str) -> str:
    """With the libraries' usual names, and only the constants that they themselves need."""
    tree = parse(reference)
    for function in _functions(tree):
        function.body = [ast.Expr(ast.Name(BLANK))]
    defined = [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    used = {node.id for each in defined for node in ast.walk(each) if isinstance(node, ast.Name)}
    kept = [*defined, *(node for node in tree.body if _is_usual_import(node))]
    tree.body = [node for node in tree.body if node in kept or _binds(node) & used]
    return ast.unparse(tree) + "\n"


def _is_usual_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import) or ast.unparse(statement) == "from torch import nn"


def _binds(statement: ast.stmt) -> set[str]:
    return {
        node.id if isinstance(node, ast.Name) else (node.asname or node.name).partition(".")[0]
        for node in ast.walk(statement)
        if isinstance(node, ast.alias | ast.Name)
    }


def _shuffled(step: Step) -> str:
    """The lines of each function that has a blank, out of order and not indented."""
    reference, gapped = sources.own_reference(step), sources.own_starter(step)
    rows = [row + 1 for row, _column in find_blanks(gapped)]
    lines = reference.split("\n")
    pairs = zip(_functions(parse(reference)), _functions(parse(gapped)), strict=True)
    for function, with_blanks in reversed(list(pairs)):
        if any(with_blanks.lineno <= row <= (with_blanks.end_lineno or 0) for row in rows):
            span = slice(function.lineno - 1, function.end_lineno)
            ordered = _statements(lines[span])
            mixed = Random(step.id + function.name).sample(ordered, len(ordered))
            lines[span] = mixed if mixed != ordered else ordered[::-1]
    return "\n".join(lines)


def _statements(lines: list[str]) -> list[str]:
    """One on each line, so that moving a line moves all of it."""
    statements, first = [], 0
    for token in tokenize.generate_tokens(StringIO("\n".join(lines) + "\n").readline):
        if token.type == tokenize.NEWLINE:
            *start, last = (line.strip() for line in lines[first - 1 : token.end[0]])
            statements.append(" ".join([*(line.partition("  #")[0] for line in start), last]))
            first = 0
        elif not first and token.type != tokenize.COMMENT and token.string.strip():
            first = token.start[0]
    return statements
