"""Finds where an answer's values part from a right run, when no small edit mends it.

Comparing variables would blame code that is only organised differently. So one expression is given
the values that the solution computes somewhere, and is blamed only if the answer then passes.
"""

import ast
from collections.abc import Iterator

from tutor.checking.program import Program, names_in, parameters

MOST_PLACES = 24

_GUIDE = """\
from copy import deepcopy as _deepcopy
_values = []
def _kept(value):
    is_plain = isinstance(value, (list, dict, set)) or type(value).__name__ == "ndarray"
    return _deepcopy(value) if is_plain else value
def _seen(value):
    _values.append(_kept(value))
    return value
def _guided(function):
    solution = {{"_seen": _seen, "math": math}}
    exec({solution!r}, solution)
    right = eval({name!r}, solution)
    def call(*arguments):
        _values.clear()
        right(*map(_kept, arguments))
        return function(*arguments)
    return call
"""


def guided(program: Program, solution: Program) -> Iterator[tuple[ast.expr, str]]:
    """Expressions of the answer, assignments first, each with a program that forces its values."""
    for name, model in solution.functions.items():
        if name not in program.functions or _has_effects(model):
            continue
        function = program.functions[name]
        guides = [
            _GUIDE.format(
                name=name,
                solution=solution.spliced([(*solution.span(n), f"_seen({solution.operand(n)})")]),
            )
            for n in solution.expressions(model)
            if _is_intermediate(solution, n) and getattr(n, "id", "") not in parameters(model)
        ]
        start = program.span(function)[0]
        mark = start, start, "@_guided\n" + " " * function.col_offset
        places = [node for node in program.expressions(function) if _is_place(program, node)]
        # In a loop, a variable may be used on a line above the one that gets it wrong.
        places.sort(
            key=lambda node: not isinstance(program.parents[node], ast.Assign | ast.AugAssign)
        )
        for node in places[:MOST_PLACES]:
            code = program.spliced([mark, (*program.span(node), "(_values.pop(0))")])
            yield from ((node, guide + code) for guide in guides)


def _has_effects(function: ast.FunctionDef) -> bool:
    """Running such a function beside the learner's could do their work for them."""
    changed = [node.value for node in ast.walk(function) if isinstance(node, ast.Expr)]
    targets = [getattr(call, "func", call) for call in changed] + [
        node
        for node in ast.walk(function)
        if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store)
    ]
    return any(set(names_in(target)).intersection(parameters(function)) for target in targets)


def _is_intermediate(program: Program, node: ast.expr) -> bool:
    """Forcing the final result would mend anything."""
    parent = program.parents[node]
    if isinstance(parent, ast.Assign):
        returned = (n.value for n in ast.walk(program.parents[parent]) if isinstance(n, ast.Return))
        if any(getattr(each, "id", None) in names_in(parent, ast.Store) for each in returned):
            return False
    return not (
        isinstance(node, ast.Constant)
        or isinstance(parent, ast.Return | ast.Expr | ast.Attribute)
        or program.is_called(node)
    )


def _is_place(program: Program, node: ast.expr) -> bool:
    match parent := program.parents[node]:
        case ast.Assign() | ast.AugAssign() | ast.If() | ast.IfExp() | ast.For():
            return True
        case ast.ListComp() | ast.GeneratorExp() | ast.comprehension():
            return not isinstance(node, ast.Name)
    outer = program.parents[parent]
    return isinstance(outer, ast.Return | ast.Expr) and not program.is_called(node)
