"""Edits to whole lines: their indentation, their order, and what they do with a value."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from tutor.checking.causes import Cause, Change
from tutor.checking.program import LOOPS, Edit, Node, Program, Splice, names_in, parameters

LONGEST_BLOCK = 30
_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr)
_UPDATES = ("+=", "-=", "*=", "/=", "=")


def statement_edits(
    program: Program, function: ast.FunctionDef, steps: Sequence[str]
) -> Iterator[Edit]:
    """`steps` are statements of the solution, or heads of its `if`s, that may be missing."""
    yield from _kept_state(program, function)
    yield from _copies(program, function)
    yield from _loop_variables(program, function)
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
                    for edits in (_unused_values, _assignments, _targets, _control, _updates):
                        yield from edits(program, node)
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
    if not isinstance(node, _SIMPLE):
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
    shared = (node.names for node in ast.walk(function) if isinstance(node, ast.Global))
    own = set(names_in(function, ast.Store)).difference(*shared)
    for node in program.tree.body:
        if isinstance(node, ast.Assign) and used.intersection(names_in(node, ast.Store)):
            again = _before(program, first, _line(first, program.text(node)))
            is_local = not set(names_in(node, ast.Store)).isdisjoint(own)
            yield Edit((again,), node, Change.MOVE, Cause.OUTER if is_local else Cause.KEPT_STATE)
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
            for place in (_before, _after):
                yield Edit((place(program, node, lines),), node, Change.INSERT, cause)
        elif isinstance(node, _SIMPLE):
            guarded = (*program.span(node), f"{step} {program.text(node)}")
            yield Edit((guarded,), node, Change.MORE, Cause.MISSING_CASE)


def _updates(program: Program, node: ast.stmt) -> Iterator[Edit]:
    """A counter or a record that its loop tests and never changes."""
    loop = next((n for n in (node, *program.ancestors(node)) if isinstance(n, LOOPS)), None)
    match node:
        case ast.While(test):
            updates = {name: f"{name} += 1" for name in names_in(test)}
        case ast.If(ast.Compare(left, _, [right])):
            pairs = (left, right), (right, left)
            updates = {
                n.id: f"{n.id} = {program.text(new)}" for n, new in pairs if isinstance(n, ast.Name)
            }
        case _:
            return
    for name, update in updates.items():
        if loop and name not in names_in(loop, ast.Store):
            added = _after(program, node.body[-1], _line(node.body[-1], update))
            yield Edit((added,), node, Change.INSERT, Cause.NOT_UPDATED, name)


def _collecting(program: Program, loop: ast.stmt, *splices: Splice) -> tuple[Splice, ...]:
    return _before(program, loop, _line(loop, "results = []")), *splices


def _loop_variables(program: Program, function: ast.FunctionDef) -> Iterator[Edit]:
    """A loop that sets its own variable, in the hope of changing the list."""
    match function.body:
        case [*_, ast.For(items, source, body) as loop, ast.Return(ast.Name(name) as result)]:
            changed = (n for line in body for n in ast.walk(line) if isinstance(n, ast.Name))
            for target in changed if name in names_in(source) else ():
                if isinstance(target.ctx, ast.Store) and target.id in names_in(items, ast.Store):
                    kept = _after(program, loop, _line(body[-1], f"results.append({target.id})"))
                    splices = _collecting(program, loop, kept, (*program.span(result), "results"))
                    yield Edit(splices, target, Change.REWRITE, Cause.LOOP_VARIABLE)


def _copies(program: Program, function: ast.FunctionDef) -> Iterator[Edit]:
    """A copy of an argument, just before a line that may change it."""
    for node in function.body:
        for name in sorted(set(parameters(function)).intersection(names_in(node))):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                copied = _before(program, node, _line(node, f"{name} = {name}.copy()"))
                yield Edit((copied,), node, Change.INSERT, Cause.CHANGES_ARGUMENT, name)


def _returns(program: Program, function: ast.FunctionDef) -> Iterator[Edit]:
    last = function.body[-1]
    returns = [node for node in ast.walk(last) if isinstance(node, ast.Return)]
    if isinstance(last, LOOPS) and returns:
        kept = (
            (*program.span(n), f"results.append({program.operand(n.value or n)})") for n in returns
        )
        splices = _collecting(
            program, last, *kept, _after(program, last, _line(last, "return results"))
        )
        yield Edit(splices, returns[0], Change.REWRITE, Cause.NOT_COLLECTED)
    if not isinstance(last, ast.Return):
        end = max((n for n in ast.walk(last) if isinstance(n, ast.stmt)), key=program.span)
        for name in islice(dict.fromkeys(reversed(names_in(function, ast.Store))), 12):
            added = _after(program, last, _line(last, f"return {name}"))
            yield Edit((added,), end, Change.INSERT, Cause.NO_RETURN)


def _becomes(
    program: Program, node: Node, text: str, change: Change, cause: Cause | None = None
) -> Edit:
    return Edit(((*program.span(node), text),), node, change, cause)


def _unused_values(program: Program, node: ast.stmt) -> Iterator[Edit]:
    becomes = partial(_becomes, program, node)
    function = next(each for each in program.ancestors(node) if isinstance(each, ast.FunctionDef))
    # Before a return, a print is only there to look at a value.
    is_final = node is function.body[-1] or not isinstance(function.body[-1], ast.Return)
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), shown)) | ast.Return(
            ast.Call(ast.Name("print"), shown)
        ):
            for values in (shown, shown[-1:]) if is_final else ():
                returned = "return " + ", ".join(map(program.text, values))
                yield becomes(returned, Change.FUNCTION, Cause.PRINTED)
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            assigned = f"{program.text(left)} = {program.text(right)}"
            yield becomes(assigned, Change.OPERATOR, Cause.COMPARES)
        case ast.Expr(value):
            for name in dict.fromkeys(names_in(value)[:4]):
                yield becomes(f"{name} = {program.text(value)}", Change.MORE, Cause.DISCARDED)
            cause = Cause.NO_RETURN if is_final else Cause.DISCARDED
            yield becomes(f"return {program.text(value)}", Change.MORE, cause)


def _assignments(program: Program, node: ast.stmt) -> Iterator[Edit]:
    becomes = partial(_becomes, program, node)
    match node:
        case ast.Assign([target], value):
            left, right = program.text(target), program.operand(value)
            for added in (f"{left} += {right}", f"{left}.append({right})"):
                yield replace(becomes(added, Change.OPERATOR, Cause.OVERWRITTEN), name=left)
            yield becomes(f"{left} -= {right}", Change.OPERATOR)
            if isinstance(value, ast.Name | ast.Subscript | ast.Attribute):
                for copy in (f"{right}.copy()", f"{right}.clone()"):
                    yield _becomes(program, value, copy, Change.MORE, Cause.NO_COPY)
        case ast.AugAssign(target, op, value):
            left, right = program.text(target), program.operand(value)
            for update in _UPDATES:
                flipped = (type(op), update) in ((ast.Add, "-="), (ast.Sub, "+="))
                cause = Cause.SIGN if flipped else None
                yield becomes(f"{left} {update} {right}", Change.OPERATOR, cause)
            if isinstance(target, ast.Subscript):
                found = f"{program.text(target.value)}.get({program.text(target.slice)}, 0)"
                yield becomes(f"{left} = {found} + {right}", Change.MORE, Cause.MISSING_KEY)
            yield becomes(f"{left} = {left} + {right}", Change.OPERATOR)
            yield becomes(f"{left}.append({right})", Change.OPERATOR)


def _targets(program: Program, node: ast.stmt) -> Iterator[Edit]:
    for target in (getattr(node, "target", None), *getattr(node, "targets", ())):
        match target:
            case ast.Tuple([first, second]):
                swapped = f"({program.text(second)}, {program.text(first)})"
                yield _becomes(program, target, swapped, Change.ORDER, Cause.SWAPPED)
            case ast.Name(name) if program.reads["self"]:
                yield _becomes(program, target, f"self.{name}", Change.MORE, Cause.NO_SELF)


def _control(program: Program, node: ast.stmt) -> Iterator[Edit]:
    match node:
        case ast.Break() | ast.Continue() | ast.Return():
            yield _becomes(program, node, "pass", Change.DELETE)
            for word in ("continue", "break"):
                yield _becomes(program, node, word, Change.REWRITE)
        case ast.If(test, orelse=[]):
            yield _becomes(program, test, "False", Change.DELETE)
        case ast.With([ast.withitem(ast.Call(ast.Attribute(attr="no_grad")) as manager)]):
            enabled = program.text(manager).replace("no_grad", "enable_grad")
            yield _becomes(program, manager, enabled, Change.DELETE, Cause.CUT_GRADIENT)
