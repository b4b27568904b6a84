"""Small automatic changes to a solution. Checks worth the name reject every one."""

import ast
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import Any

_OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Div, ast.Add),
    ast.Div: (ast.Mult, ast.FloorDiv),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}
_ORDERED = (ast.Sub, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow)
_OPPOSITES = {"min": "max", "max": "min"}


@dataclass(frozen=True)
class Mutant:
    name: str  # "a + b -> a - b"
    code: str


def mutants(code: str) -> Iterator[Mutant]:
    tree = ast.parse(code)
    for parent in list(ast.walk(tree)):
        for node in ast.iter_child_nodes(parent):
            # A constant alone would not say which one is meant.
            named = parent if isinstance(node, ast.Constant) else node
            for variant in _variants(node):
                before = _headline(named)
                _swap(parent, node, variant)
                after = _headline(parent if named is parent else variant)
                mutated = ast.unparse(tree)
                _swap(parent, variant, node)
                if before != after:
                    yield Mutant(f"{before} -> {after}", mutated)


def _headline(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]


def _swap(parent: ast.AST, old: ast.AST, new: ast.AST) -> None:
    for field, value in ast.iter_fields(parent):
        if value is old:
            setattr(parent, field, new)
        elif isinstance(value, list):
            setattr(parent, field, [new if item is old else item for item in value])


def _with(node: ast.AST, **changes: Any) -> ast.AST:
    changed = copy(node)
    vars(changed).update(changes)
    return changed


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (_with(node, op=other()) for other in _OPERATORS.get(type(node.op), ()))
    match node:
        case ast.BinOp(left, op, right) if isinstance(op, _ORDERED):
            yield _with(node, left=right, right=left)
        case ast.Compare(ops=[op, *rest]):
            yield from (_with(node, ops=[other(), *rest]) for other in _OPERATORS[type(op)])
        case ast.UnaryOp(ast.USub() | ast.Not(), operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Call(ast.Name(name)) if name in _OPPOSITES:
            yield _with(node, func=ast.Name(_OPPOSITES[name]))
        case ast.Call(args=[first, second, *others]):
            yield _with(node, args=[second, first, *others])
