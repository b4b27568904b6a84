"""A learner's code as something to edit: by replacing stretches of its text, which is quick."""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from tutor.checking.causes import Cause, Change
from tutor.course.syntax import parse

Node = ast.expr | ast.stmt
# From one byte to another, and what to put there. The parser counts columns in bytes.
Splice = tuple[int, int, str]
LOOPS = (ast.For, ast.While)
# Anything larger is left alone.
LONGEST_EXPRESSION = 300  # bytes
LARGEST_FUNCTION = 600  # expressions


@dataclass(frozen=True)
class Edit:
    splices: tuple[Splice, ...]
    node: Node  # what a message points at
    change: Change
    cause: Cause | None = None
    name: str = ""  # for a cause that speaks of something other than the node


Repair = Sequence[Edit]


def overlap(edits: Iterable[Edit]) -> bool:
    spans = sorted(splice[:2] for edit in edits for splice in edit.splices)
    return any(one[1] > other[0] or one == other for one, other in pairwise(spans))


def names_in(node: ast.AST, context: type = ast.Load) -> list[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, context)]


def size(node: ast.AST) -> int:
    return sum(isinstance(each, ast.expr) for each in ast.walk(node))


def parameters(function: ast.FunctionDef) -> list[str]:
    return [argument.arg for argument in function.args.args + function.args.kwonlyargs]


class Program:
    def __init__(self, code: str) -> None:
        code = re.sub(r"(?m)^\t+", lambda tabs: tabs[0].expandtabs(4), code)
        self.data = code.encode(errors="replace") + b"\n"
        self.tree = parse(code)
        self._starts = [0, 0, *accumulate(len(line) + 1 for line in self.data.split(b"\n"))]
        self.parents = {
            child: parent
            for parent in ast.walk(self.tree)
            for child in ast.iter_child_nodes(parent)
        }
        self.reads = Counter(names_in(self.tree))
        # By the name that reaches each from outside: "sigmoid", "Classifier.forward".
        self.functions = {
            f"{getattr(owner, 'name', '')}.{node.name}".lstrip("."): node
            for owner in (self.tree, *self.tree.body)
            if isinstance(owner, ast.Module | ast.ClassDef)
            for node in owner.body
            if isinstance(node, ast.FunctionDef) and size(node) <= LARGEST_FUNCTION
        }

    def span(self, node: Node | ast.keyword) -> tuple[int, int]:
        end = self._starts[node.end_lineno or 0] + (node.end_col_offset or 0)
        return self._starts[node.lineno] + node.col_offset, end

    def rows(self, first: int, last: int | None) -> tuple[int, int]:
        """The span of whole lines."""
        return self._starts[first], self._starts[(last or first) + 1]

    def between(self, start: int, end: int) -> str:
        return self.data[start:end].decode(errors="replace")

    def text(self, node: Node | ast.keyword) -> str:
        return self.between(*self.span(node))

    def operand(self, node: Node) -> str:
        """Its text, safe to put beside any operator."""
        return f"({self.text(node)})"

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield (node := self.parents[node])

    def statement(self, node: Node) -> ast.stmt:
        return next(each for each in (node, *self.ancestors(node)) if isinstance(each, ast.stmt))

    def expressions(self, root: ast.AST) -> Iterator[ast.expr]:
        """Those that are read, inner ones first, without docstrings, annotations or printing."""
        for field, value in ast.iter_fields(root):
            for node in value if isinstance(value, list) else [value]:
                match node:
                    case ast.JoinedStr() | ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
                        pass
                    case ast.AST() if field not in ("annotation", "returns"):
                        yield from self.expressions(node)
                        if isinstance(node, ast.expr) and self._is_value(node):
                            yield node

    def _is_value(self, node: ast.expr) -> bool:
        start, end = self.span(node)
        return (
            end - start <= LONGEST_EXPRESSION
            and not isinstance(node, ast.Slice | ast.Starred)
            and not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        )

    def is_called(self, node: ast.expr) -> bool:
        return getattr(self.parents[node], "func", None) is node

    def spliced(self, splices: Iterable[Splice], start: int = 0, end: int | None = None) -> str:
        """The code, or a span of it that holds every splice."""
        data = self.data[start:end]
        for first, last, new in sorted(splices, reverse=True):
            data = data[: first - start] + new.encode() + data[last - start :]
        return data.decode(errors="replace")

    def edited(self, edits: Iterable[Edit]) -> str:
        return self.spliced(splice for edit in edits for splice in edit.splices)
