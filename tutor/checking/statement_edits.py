"""Edits to whole lines: their indentation, their order, and what they do with a value."""

import ast
from collections.abc import Iterator, Sequence
from itertools import islice

from tutor.checking.causes import Cause, Change
from tutor.checking.program import LOOPS, Edit, Program, Splice, names_in, parameters

LONGEST_BLOCK = 30
_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr)
_UPDATES = ("+=", "-=", "*=", "/=", "=")


def statement_edits(
    program: Program, function: ast.FunctionDef, steps: Sequence[str]
) -> Iterator[Edit]:
    """`steps` are the solution's statements, or the first lines of its `if`s, that may be missing."""
    yield from _kept_state(program, function)
    yield from _copies(program, function)
    for owner in ast.walk(function):
        if isinstance(owner, ast.FunctionDef):
            yield from _returns(program, owner)
        for block in (getattr(owner, "body", None), getattr(owner, "orelse", None)):
            if isinstance(owner, ast.stmt) and isinstance(block, list) and block:
                block = block[-LONGEST_BLOCK:]
                yield from _dedents(program, owner, block)
                for at, node in enumerate(block):
                    yield from _indents(program, node, block[at + 1 :])
                    yield from _moves(program, node, owner, block)
                    yield from _rewrites(program, node)
                    yield from _in_loop(program, node, function)
                    yield from _insertions(program, node, steps)


def _line(beside: ast.stmt, text: str) -> str:
    return " " * beside.col_offset + text + "\n"


def _before(program: Program, node: ast.stmt, lines: str) -> Splice:
    start = program.rows(node.lineno, node.lineno)[0]
    return start, start, lines


def _after(program: Program, node: ast.stmt, lines: str) -> Splice:
    end = program.rows(node.lineno, node.end_lineno)[1]
    return end, end, lines


def _shifted(program: Program, first: int, last: int | None, by: int) -> tuple[Splice]:
    span = program.rows(first, last)
    lines = program.between(*span).splitlines(keepends=True)
    return ((*span, "".join(" " * by + line.removeprefix(" " * -by) for line in lines)),)


def _dedents(program: Program, owner: ast.stmt, block: list[ast.stmt]) -> Iterator[Edit]:
    """The end of a block, out of each loop or condition that ends with it."""
    last, in_loop = block[-1], False
    for outer in (owner, *program.ancestors(owner)):
        if not isinstance(outer, ast.For | ast.While | ast.If):
            break
        if outer.end_lineno != last.end_lineno:
            break
        in_loop |= isinstance(outer, LOOPS)
        for at in reversed(range(1, len(block))):
            by = outer.col_offset - last.col_offset
            splices = _shifted(program, block[at].lineno, last.end_lineno, by)
            if in_loop and isinstance(last, ast.Return):
                yield Edit(splices, last, Change.INDENT, Cause.RETURN_IN_LOOP)
            else:
                cause = Cause.IN_LOOP if isinstance(owner, LOOPS) else Cause.UNDER_IF
                yield Edit(splices, block[at], Change.INDENT, cause)
        if in_loop and isinstance(last, ast.Return) and len(block) == 1:
            moved = _after(program, outer, _line(outer, program.text(last)))
            splices_out = ((*program.span(last), "pass"), moved)
            yield Edit(splices_out, last, Change.MOVE, Cause.RETURN_IN_LOOP)


def _indents(program: Program, node: ast.stmt, following: list[ast.stmt]) -> Iterator[Edit]:
    """What follows a loop or a condition, into it."""
    if not isinstance(node, ast.For | ast.While | ast.If):
        return
    inner = (node.orelse or node.body)[-1]
    by = inner.col_offset - node.col_offset
    cause = Cause.OUTSIDE_IF if isinstance(node, ast.If) else Cause.AFTER_LOOP
    for last in following[:4]:
        splices = _shifted(program, following[0].lineno, last.end_lineno, by)
        yield Edit(splices, following[0], Change.INDENT, None if node.orelse else cause)
    if isinstance(node, ast.If) and not node.orelse and following:
        [(start, end, text)] = _shifted(program, following[0].lineno, following[0].end_lineno, by)
        otherwise = start, end, _line(node, "else:") + text
        yield Edit((otherwise,), following[0], Change.MORE, Cause.NO_ELSE)
    if isinstance(node, LOOPS) and node.orelse and isinstance(node.body[-1], ast.If):
        first = (node.body[-1].end_lineno or 0) + 1
        rows = program.between(*program.rows(first, node.orelse[0].lineno)).split("\n")
        line = first + next(at for at, row in enumerate(rows) if row.lstrip().startswith("else"))
        keyword = ast.Pass(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
        splices = _shifted(program, line, node.end_lineno, by)
        yield Edit(splices, keyword, Change.INDENT, Cause.LOOP_ELSE)


def _is_fresh(node: ast.AST) -> bool:
    """Whether it starts a variable from nothing, as `total = 0` does."""
    empty = {"list", "dict", "set", "float", "math"}
    return isinstance(node, ast.Assign) and empty.issuperset(names_in(node.value))


def _moves(
    program: Program, node: ast.stmt, owner: ast.stmt, block: list[ast.stmt]
) -> Iterator[Edit]:
    if (
        not isinstance(node, _SIMPLE)
        or isinstance(node.value, ast.Constant)
        and not _is_fresh(node)
    ):
        return
    text = program.text(node)
    gone = (*program.rows(node.lineno, node.end_lineno), "")

    def before(place: ast.stmt, cause: Cause | None) -> Edit:
        return Edit((gone, _before(program, place, _line(place, text))), node, Change.MOVE, cause)

    if isinstance(owner, LOOPS):
        yield before(owner, Cause.RESET if _is_fresh(node) else None)
    for other in block:
        if other.lineno < node.lineno:
            yield before(other, Cause.STEP_ORDER)
        elif other is not node:
            moved = _after(program, other, _line(other, text))
            yield Edit((gone, moved), node, Change.MOVE, Cause.STEP_ORDER)
            if isinstance(other, LOOPS):
                yield before(other.body[0], Cause.NOT_RESET if _is_fresh(node) else None)
    yield Edit((gone,), node, Change.DELETE)


def _kept_state(program: Program, function: ast.FunctionDef) -> Iterator[Edit]:
    first = next((node for node in function.body if not isinstance(node, ast.Global)), None)
    if first is None:
        return
    used = {*names_in(function), *names_in(function, ast.Store)}
    for node in program.tree.body:
        if isinstance(node, ast.Assign) and used.intersection(names_in(node, ast.Store)):
            again = _before(program, first, _line(first, program.text(node)))
            yield Edit((again,), node, Change.MOVE, Cause.KEPT_STATE)
    arguments = function.args
    for argument, default in zip(arguments.args[::-1], arguments.defaults[::-1], strict=False):
        if isinstance(default, ast.List | ast.Dict | ast.Call):
            line = _line(first, f"{argument.arg} = {program.text(default)}")
            yield Edit((_before(program, first, line),), default, Change.VALUE, Cause.KEPT_STATE)


def _insertions(program: Program, node: ast.stmt, steps: Sequence[str]) -> Iterator[Edit]:
    for step in steps:
        if not step.endswith(":"):
            cause = Cause.MISSING_CASE if "\n" in step else Cause.MISSING_STEP
            lines = "".join(_line(node, line) for line in step.split("\n"))
            yield Edit((_before(program, node, lines),), node, Change.INSERT, cause)
        elif isinstance(node, _SIMPLE):
            guarded = (*program.span(node), f"{step} {program.text(node)}")
            yield Edit((guarded,), node, Change.MORE, Cause.MISSING_CASE)


def _in_loop(program: Program, node: ast.stmt, function: ast.FunctionDef) -> Iterator[Edit]:
    """What a loop forgets to change, or changes to no effect."""
    loop = next((n for n in (node, *program.ancestors(node)) if isinstance(n, LOOPS)), None)
    if loop is None:
        return
    updates = {}
    match node:
        case ast.While(test):
            updates = {f"{name} += 1": name for name in names_in(test)}
        case ast.If(ast.Compare(left, _, [right])):
            for record, new in ((left, right), (right, left)):
                if isinstance(record, ast.Name):
                    updates[f"{record.id} = {program.text(new)}"] = record.id
        case ast.AugAssign(ast.Name(name) as target) | ast.Assign([ast.Name(name) as target]):
            is_item = isinstance(loop, ast.For) and name in names_in(loop.target, ast.Store)
            if is_item and isinstance(last := function.body[-1], ast.Return) and last.value:
                splices = (
                    _before(program, loop, _line(loop, "results = []")),
                    _after(program, loop, _line(loop.body[-1], f"results.append({name})")),
                    (*program.span(last.value), "results"),
                )
                if isinstance(last.value, ast.Name) and last.value.id in names_in(loop):
                    yield Edit(splices, target, Change.REWRITE, Cause.LOOP_VARIABLE)
    for update, name in updates.items():
        if isinstance(node, ast.If | ast.While) and name not in names_in(loop, ast.Store):
            added = _after(program, node.body[-1], _line(node.body[-1], update))
            yield Edit((added,), node, Change.INSERT, Cause.NOT_UPDATED, name)


def _copies(program: Program, function: ast.FunctionDef) -> Iterator[Edit]:
    """A copy of an argument, just before a line that may change it."""
    for node in function.body:
        for name in sorted(set(parameters(function)).intersection(names_in(node))):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                copied = _before(program, node, _line(node, f"{name} = {name}.copy()"))
                yield Edit((copied,), node, Change.INSERT, Cause.CHANGES_ARGUMENT, name)


def _returns(program: Program, function: ast.FunctionDef) -> Iterator[Edit]:
    last = function.body[-1]
    if isinstance(last, LOOPS) and (
        found := [n for n in ast.walk(last) if isinstance(n, ast.Return)]
    ):
        collected = [
            _before(program, last, _line(last, "results = []")),
            *(
                (*program.span(n), f"results.append({program.operand(n.value or n)})")
                for n in found
            ),
            _after(program, last, _line(last, "return results")),
        ]
        yield Edit(tuple(collected), found[0], Change.REWRITE, Cause.NOT_COLLECTED)
    if not isinstance(last, ast.Return):
        end = max((n for n in ast.walk(last) if isinstance(n, ast.stmt)), key=program.span)
        for name in islice(dict.fromkeys(reversed(names_in(function, ast.Store))), 12):
            added = _after(program, last, _line(last, f"return {name}"))
            yield Edit((added,), end, Change.INSERT, Cause.NO_RETURN)


def _rewrites(program: Program, node: ast.stmt) -> Iterator[Edit]:
    def becomes(text: str, change: Change, cause: Cause | None, at: ast.expr | None = None) -> Edit:
        return Edit(((*program.span(node), text),), at or node, change, cause)

    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [_, *_] as shown)) | ast.Return(
            ast.Call(ast.Name("print"), [_, *_] as shown)
        ):
            for values in dict.fromkeys(
                [", ".join(map(program.text, shown)), program.text(shown[-1])]
            ):
                yield becomes(f"return {values}", Change.FUNCTION, Cause.PRINTED)
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            assigned = f"{program.text(left)} = {program.text(right)}"
            yield becomes(assigned, Change.OPERATOR, Cause.DISCARDED)
        case ast.Expr(value) if not isinstance(value, ast.Constant):
            yield becomes(f"return {program.text(value)}", Change.MORE, Cause.NO_RETURN)
            for name in dict.fromkeys(names_in(value)[:4]):
                yield becomes(f"{name} = {program.text(value)}", Change.MORE, Cause.DISCARDED)
        case ast.Assign([target], value):
            left, right = program.text(target), program.operand(value)
            yield becomes(f"{left} += {right}", Change.OPERATOR, Cause.OVERWRITTEN, target)
            yield becomes(f"{left} -= {right}", Change.OPERATOR, None)
            yield becomes(f"{left}.append({right})", Change.OPERATOR, Cause.OVERWRITTEN, target)
            if isinstance(value, ast.Name | ast.Subscript | ast.Attribute):
                for method in ("copy", "clone"):
                    yield becomes(f"{left} = {right}.{method}()", Change.MORE, Cause.NO_COPY, value)
        case ast.AugAssign(target, op, value):
            left, right = program.text(target), program.operand(value)
            for update in _UPDATES:
                flipped = (type(op), update) in ((ast.Add, "-="), (ast.Sub, "+="))
                yield becomes(
                    f"{left} {update} {right}", Change.OPERATOR, Cause.SIGN if flipped else None
                )
            if isinstance(target, ast.Subscript):
                found = f"{program.text(target.value)}.get({program.text(target.slice)}, 0)"
                yield becomes(f"{left} = {found} + {right}", Change.MORE, Cause.MISSING_KEY)
            yield becomes(f"{left} = {left} + {right}", Change.OPERATOR, None)
            yield becomes(f"{left}.append({right})", Change.OPERATOR, None)
        case ast.Break() | ast.Continue() | ast.Return():
            for word in ("continue", "break", "pass"):
                yield becomes(word, Change.DELETE if word == "pass" else Change.REWRITE, None)
        case ast.If(test, orelse=[]):
            yield Edit(((*program.span(test), "False"),), node, Change.DELETE)
        case ast.With([ast.withitem(ast.Call(ast.Attribute(attr="no_grad")) as manager)]):
            enabled = program.text(manager).replace("no_grad", "enable_grad")
            yield Edit(
                ((*program.span(manager), enabled),), manager, Change.DELETE, Cause.CUT_GRADIENT
            )
    for target in (getattr(node, "target", None), *getattr(node, "targets", ())):
        match target:
            case ast.Tuple([first, second]):
                swapped = f"({program.text(second)}, {program.text(first)})"
                yield Edit(((*program.span(target), swapped),), target, Change.ORDER, Cause.SWAPPED)
            case ast.Name(name) if isinstance(node, ast.Assign) and program.reads["self"]:
                owned = (*program.span(target), f"self.{name}")
                yield Edit((owned,), target, Change.MORE, Cause.NO_SELF)
