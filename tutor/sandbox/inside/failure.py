"""What an error was about: the learner's failing expression, and the values of its operands."""

import ast
import builtins
import math
import opcode
import reprlib
import sys
from collections.abc import Iterator, Sized
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from types import CodeType, FrameType, ModuleType, TracebackType
from typing import Any

from tutor.sandbox.protocol import MAX_OPERANDS

# The text of each loaded file, by its name in a traceback.
SOURCES: dict[str, str] = {}

# Operands are worked out again after the error, so they may call only what changes nothing.
_PURE = frozenset(
    "abs clamp count exp float get index int len list log lower max mean min permute range reshape "  # noqa: SIM905
    "round set size sorted split sqrt squeeze str sum t transpose tuple unsqueeze view zip".split()
)
# Names from mathematics and other languages, which spelling does not connect with Python's.
_USUAL = {
    "ln": "log",
    "length": "len",
    "push": "append",
    "add": "append",
    "lowercase": "lower",
    "find": "index",
    "null": "None",
}
_SHORT = reprlib.Repr()
_SHORT.maxlevel, _SHORT.maxlist, _SHORT.maxtuple, _SHORT.maxdict = 2, 4, 4, 2
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# The learner's frame that the latest error came through first, and its variables at that moment.
_raised: list[tuple[BaseException, FrameType, dict[str, Any]]] = []


def _keep_variables(code: CodeType, offset: int, error: BaseException) -> None:
    if code.co_filename in SOURCES and not (_raised and _raised[0][0] is error):
        frame = sys._getframe(1)
        _raised[:] = [(error, frame, dict(frame.f_locals))]


# From 3.12, a comprehension's variables are gone by the time that its error is caught.
if sys.version_info >= (3, 12):
    sys.monitoring.use_tool_id(sys.monitoring.DEBUGGER_ID, "tutor")
    sys.monitoring.register_callback(
        sys.monitoring.DEBUGGER_ID, sys.monitoring.events.RAISE, _keep_variables
    )
    sys.monitoring.set_events(sys.monitoring.DEBUGGER_ID, sys.monitoring.events.RAISE)


def describe(error: BaseException) -> list[Any] | None:
    """The fields of a `Failure`, if the error arose in the learner's code."""
    step, last = error.__traceback__, None
    while step:
        last = step if step.tb_frame.f_code.co_filename in SOURCES else last
        step = step.tb_next
    with suppress(Exception):
        if last and (node := _failing_node(last)):
            frame = last.tb_frame
            kept = (names for *where, names in _raised if where == [error, frame])
            scope = frame.f_globals | dict(next(kept, frame.f_locals))
            operands = [_operand(part, scope) for part in _parts(node)[:MAX_OPERANDS]]
            return [type(node).__name__, operands, _near_name(error, scope)]
    return None


def _failing_node(step: TracebackType) -> ast.AST | None:
    code = step.tb_frame.f_code
    _first, last, start, end = next(islice(code.co_positions(), step.tb_lasti // 2, None))
    ending_there = [
        node
        for node in ast.walk(ast.parse(SOURCES[code.co_filename]))
        if isinstance(node, ast.expr | ast.stmt)
        and (node.end_lineno, node.end_col_offset, node.col_offset) == (last, end, start)
    ]
    node = ending_there[-1] if ending_there else None
    # From 3.13, a loop that fails points at what it goes through.
    is_loop = opcode.opname[code.co_code[step.tb_lasti]] in ("GET_ITER", "FOR_ITER")
    if is_loop and isinstance(node, ast.expr) and not isinstance(node, _COMPREHENSIONS):
        return ast.For(ast.Name("_"), node, [], [])
    return node


def _parts(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, _COMPREHENSIONS):
        return [loop.iter for loop in node.generators]
    match node:
        case ast.Name():
            return [node]
        case ast.Call(function, arguments):
            return [function, *arguments]
        case ast.For(iter=items):
            return [items]
        case ast.Tuple() | ast.List():
            return []
    return [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]


def _operand(node: ast.expr, scope: dict[str, Any]) -> list[Any]:
    text = ast.unparse(node)
    with suppress(Exception):
        if all(_is_pure(part, scope) for part in ast.walk(node)):
            value = eval(text, dict(scope))
            kind = type(value).__name__
            if shape := getattr(value, "shape", None):
                return [text, kind, "", [int(size) for size in shape]]
            if callable(value) or isinstance(value, ModuleType | Iterator):
                return [text, "function" if callable(value) else kind, "", []]
            sizes = [len(value)] if isinstance(value, Sized) and shape is None else []
            return [text, kind, _SHORT.repr(value), sizes]
    return [text, "", "", []]


def _is_pure(node: ast.AST, scope: dict[str, Any]) -> bool:
    match node:
        case ast.Call(ast.Name(name)):
            return name in _PURE and name not in scope
        case ast.Call(function):
            return getattr(function, "attr", "") in _PURE
        case ast.Name(name):
            return not isinstance(scope.get(name), Iterator)
    return not isinstance(node, ast.NamedExpr)


def _near_name(error: BaseException, scope: dict[str, Any]) -> str:
    """What the learner may have meant to write."""
    if not isinstance(error, NameError | AttributeError) or not (name := error.name):
        return ""
    if isinstance(error, AttributeError):
        known = {each: each for each in dir(error.obj)}
    else:
        libraries = {"math": math, "self": scope.get("self"), "torch": scope.get("torch")}
        known = {
            wanted: f"{prefix}.{wanted}"
            for prefix, owner in reversed(libraries.items())
            for wanted in (name, _USUAL.get(name, name))
            if owner is not None and hasattr(owner, wanted)
        }
        known |= {each: each for each in (*vars(builtins), *scope)}
        if name in sys.stdlib_module_names or name in ("torch", "numpy"):
            return f"import {name}"
        if name in (aliases := {"np": "import numpy as np", "nn": "from torch import nn"}):
            return aliases[name]
    public = [each for each in known if not each.startswith("_")]
    close = [_USUAL.get(name), *get_close_matches(name, public, n=1, cutoff=0.7)]
    return next((known[each] for each in close if each in known), "")
