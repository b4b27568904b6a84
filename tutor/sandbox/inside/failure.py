"""What an error was about: the learner's failing expression, and the values of its operands."""

import ast
import builtins
import math
import reprlib
import sys
from collections.abc import Iterator, Sized
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from types import FrameType, ModuleType, TracebackType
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


def describe(error: BaseException) -> list[Any] | None:
    """The fields of a `Failure`, if the error arose in the learner's code."""
    step, last = error.__traceback__, None
    while step:
        last = step if step.tb_frame.f_code.co_filename in SOURCES else last
        step = step.tb_next
    with suppress(Exception):
        if last and (node := _failing_node(last)):
            operands = [_operand(part, last.tb_frame) for part in _parts(node)[:MAX_OPERANDS]]
            return [type(node).__name__, operands, _near_name(error, last.tb_frame)]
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
    return ending_there[-1] if ending_there else None


def _parts(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Name():
            return [node]
        case ast.Call(function, arguments):
            return [function, *arguments]
        case ast.For(iter=items) | ast.comprehension(iter=items):
            return [items]
        case ast.ListComp(generators=loops) | ast.GeneratorExp(generators=loops):
            return [loop.iter for loop in loops]
        case ast.Tuple() | ast.List():
            return []
    return [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]


def _operand(node: ast.expr, frame: FrameType) -> list[Any]:
    text, scope = ast.unparse(node), frame.f_globals | frame.f_locals
    with suppress(Exception):
        if all(_is_pure(part, scope) for part in ast.walk(node)):
            value = eval(text, scope)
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


def _near_name(error: BaseException, frame: FrameType) -> str:
    """What the learner may have meant to write."""
    if not isinstance(error, NameError | AttributeError) or not (name := error.name):
        return ""
    if isinstance(error, AttributeError):
        known = {each: each for each in dir(error.obj)}
    else:
        libraries = {
            "math": math,
            "self": frame.f_locals.get("self"),
            "torch": frame.f_globals.get("torch"),
        }
        known = {
            wanted: f"{prefix}.{wanted}"
            for prefix, owner in reversed(libraries.items())
            for wanted in (name, _USUAL.get(name, name))
            if owner is not None and hasattr(owner, wanted)
        }
        known |= {each: each for each in (*vars(builtins), *frame.f_globals, *frame.f_locals)}
        if name in sys.stdlib_module_names or name in ("torch", "numpy"):
            return f"import {name}"
        if name in (aliases := {"np": "import numpy as np", "nn": "from torch import nn"}):
            return aliases[name]
    public = [each for each in known if not each.startswith("_")]
    close = [_USUAL.get(name), *get_close_matches(name, public, n=1, cutoff=0.7)]
    return next((known[each] for each in close if each in known), "")
