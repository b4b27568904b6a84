"""The edits worth trying on an answer, likeliest first. The solution lends its words and pieces."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import combinations, islice, permutations, zip_longest

from tutor.checking.causes import Cause, Change
from tutor.checking.expression_edits import Vocabulary, expression_edits, extensions
from tutor.checking.program import (
    Edit,
    Node,
    Program,
    Repair,
    Splice,
    names_in,
    overlap,
    parameters,
    size,
)
from tutor.checking.statement_edits import statement_edits
from tutor.course.hints import gist
from tutor.course.syntax import parse_expression

# These keep the work on a very long answer in bounds.
MOST_FUNCTIONS, MOST_EXPRESSIONS, MOST_VARIABLES = 12, 150, 16
MOST_STATEMENT_EDITS, MOST_GRAFTS = 800, 400
_BUILTINS = ("len", "sum", "abs", "max", "min", "list", "float", "round", "set", "sorted")
_LIKELIHOOD: dict[Cause | None, int] = {cause: at for at, cause in enumerate(Cause)}
_OF_LINES = (Change.INDENT, Change.MOVE, Change.INSERT)


def _unique(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))


def _variables(function: ast.FunctionDef) -> list[str]:
    inner = (node.arg for node in ast.walk(function) if isinstance(node, ast.arg))
    return _unique([*parameters(function), *names_in(function, ast.Store), *inner])


def _renamed(node: Node, names: dict[str, str]) -> str:
    for name in ast.walk(node := deepcopy(node)):
        if isinstance(name, ast.Name):
            name.id = names.get(name.id, name.id)
    return ast.unparse(node)


class Candidates:
    def __init__(self, program: Program, solution: Program, *, arrays: bool) -> None:
        self._program, self._solution = program, solution
        self._arrays = arrays or bool(re.search(rb"import (numpy|torch)|from torch", program.data))
        self._verdicts: dict[int, bool] = {}  # of `_is_right`, by line
        self._right_lines = {
            name: set(map(gist, solution.text(function).split("\n"))) - {""}
            for name, function in solution.functions.items()
        }
        self._functions = self._reachable()
        self._words = {name: self._vocabulary(name) for name in self._functions}
        found = (
            (name, node)
            for name, function in self._functions.items()
            for node in islice(program.expressions(function), 10 * MOST_EXPRESSIONS)
        )
        self._nodes = sorted(found, key=lambda pair: self._is_right(pair[1]))[:MOST_EXPRESSIONS]

    def likely(self) -> list[Repair]:
        """Moves of lines, and small edits to the lines that the solution does not have."""
        edits = list(self._small(right=False))
        repairs = [*([edit] for edit in edits), *self._swapped_names(), *self._repeated(edits)]
        return sorted(repairs, key=_rank) + _cheapest(self._grafts())

    def unlikely(self) -> list[Repair]:
        """More terms, then edits to lines that are as the solution has them."""
        each_node = (
            extensions(self._program, node, self._words[name])
            for name, node in self._nodes
            if not self._is_right(node) and self._is_whole(node)
        )
        # The simplest for every node, before the rest for any.
        longer: list[Repair] = [[e] for alike in zip_longest(*each_node) for e in alike if e]
        return longer + sorted(([edit] for edit in self._small(right=True)), key=_rank)

    def rewrites(self) -> list[Repair]:
        """Larger pieces of the solution, where the learner's own code does most of the work."""
        return _cheapest(self._grafts(whole=True))

    def towards_solution(self, edits: Iterable[Edit]) -> list[Edit]:
        """The first edit to turn each line into each of the solution's."""
        program, found = self._program, dict[tuple[int, str], Edit]()
        for edit in edits:
            start, end = program.rows(line := edit.node.lineno, line)
            if edit.change in _OF_LINES or self._is_right(edit.node):
                continue
            if all(start <= first and last < end for first, last, _new in edit.splices):
                mended = gist(program.spliced(edit.splices, start, end))
                if self._is_solutions(mended, edit.node):
                    found.setdefault((line, mended), edit)
        return list(found.values())

    def _is_solutions(self, line: str, node: Node) -> bool:
        """Whether the node's function has a line with this gist in the solution."""
        around = list(self._program.ancestors(node))
        name = next((name for name, each in self._functions.items() if each in around), "")
        lines = self._right_lines.get(name, set())
        target, _equals, value = line.partition("=")
        # A short value, such as 0, could be right for one variable and wrong for another.
        renamed = target.isidentifier() and target not in self._solution.reads and len(value) > 12
        return line in lines or (renamed and any(each.endswith("=" + value) for each in lines))

    def _reachable(self) -> dict[str, ast.FunctionDef]:
        functions = self._program.functions
        names = [name for name in functions if name in self._solution.functions]
        for name in names:  # which grows
            used = {getattr(n, "id", getattr(n, "attr", "")) for n in ast.walk(functions[name])}
            more = [n for n in functions if n not in names and used.intersection(n.split("."))]
            names += more[: MOST_FUNCTIONS - len(names)]
        return {name: functions[name] for name in names}

    def _is_right(self, node: Node) -> bool:
        if (line := node.lineno) not in self._verdicts:
            text = self._program.between(*self._program.rows(line, line))
            self._verdicts[line] = self._is_solutions(gist(text), node)
        return self._verdicts[line]

    def _is_whole(self, node: ast.expr) -> bool:
        parent = self._program.parents[node]
        return not isinstance(parent, ast.BinOp | ast.Attribute | ast.Expr) and (
            isinstance(parent, ast.stmt) or not self._program.is_called(node)
        )

    def _can_wait(self, edit: Edit) -> bool:
        return self._is_right(edit.node) and not (edit.change in _OF_LINES or edit.cause)

    def _small(self, *, right: bool) -> Iterator[Edit]:
        for name, function in self._functions.items():
            edits = statement_edits(self._program, function, self._missing_steps(name))
            for edit in islice(edits, MOST_STATEMENT_EDITS):
                if self._can_wait(edit) == right:
                    yield edit
        for name, node in self._nodes:
            if self._is_right(node) == right:
                yield from expression_edits(self._program, node, self._words[name])

    def _vocabulary(self, name: str) -> Vocabulary:
        program, function = self._program, self._functions[name]
        model = self._solution.functions.get(name, self._solution.tree)
        nodes = list(self._solution.expressions(model))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        methods = [
            ast.unparse(call).removeprefix(ast.unparse(call.func.value) + ".")
            for call in calls
            if isinstance(call.func, ast.Attribute)
            and not any(map(names_in, (*call.args, *call.keywords)))
        ]
        free = [ast.unparse(call.func) for call in calls if len(call.args) == 1]
        outer = [node for node in program.tree.body if isinstance(node, ast.Assign)][:4]
        constants = (
            node for node in ast.walk(self._solution.tree) if isinstance(node, ast.Constant)
        )
        return Vocabulary(
            parameters=[each for each in parameters(function) if each != "self"][:MOST_VARIABLES],
            variables=_variables(function)[:MOST_VARIABLES],
            constants=_unique(
                [
                    *(each for node in outer for each in names_in(node, ast.Store)),
                    *("0", "1", "2"),
                    *(text for node in constants if len(text := repr(node.value)) < 16),
                ]
            ),
            functions=_unique(
                [
                    *(each for each in self._functions if each != name and "." not in each),
                    *(each for each in free if each.startswith(("math.", "self.", "torch."))),
                    *_BUILTINS,
                ]
            ),
            methods=_unique(methods),
            attributes=_unique(
                node.attr
                for node in nodes
                if isinstance(node, ast.Attribute) and not self._solution.is_called(node)
            ),
            keywords=_unique(
                f"{keyword.arg}={_renamed(keyword.value, self._same_parameters(name))}"
                for call in calls
                for keyword in call.keywords
            ),
            powers=["2", *["0.5"] * bool(re.search(rb"sqrt|\*\* ?0\.5", self._solution.data))],
            arrays=self._arrays,
        )

    def _same_parameters(self, name: str) -> dict[str, str]:
        """The learner's name for each of the solution's parameters."""
        if name not in self._solution.functions:
            return {}
        both = parameters(self._solution.functions[name]), parameters(self._functions[name])
        return dict(zip(*both, strict=False))

    def _translations(self, name: str, piece: Node) -> list[str]:
        """The piece in the learner's names, in each way that these might match the solution's."""
        known, own = self._same_parameters(name), self._words[name].variables
        theirs = _variables(self._solution.functions[name])
        bound = names_in(piece, ast.Store) if isinstance(piece, ast.expr) else []
        used = _unique(names_in(piece) + names_in(piece, ast.Store))
        unknown = [n for n in used if n in theirs and n not in (*known, *own, *bound)]
        strangers = [each for each in own if each not in (*theirs, *known.values())]
        return [
            _renamed(piece, known | dict(zip(unknown, chosen, strict=True)))
            for chosen in islice(permutations(strangers, len(unknown)), 20)
        ]

    def _inlined(self, name: str, piece: ast.expr) -> ast.expr:
        """The piece, with their values for the solution's variables that the learner lacks."""
        model = self._solution.functions[name]
        stored, values = names_in(model, ast.Store), {}
        for node in ast.walk(model):
            match node:
                case ast.Assign([ast.Name(variable)], value) if stored.count(variable) == 1:
                    if variable not in self._words[name].variables:
                        values[variable] = f"({ast.unparse(value)})"
        return parse_expression(_renamed(piece, values))

    def _missing_steps(self, name: str) -> list[str]:
        """The solution's effects, early returns and conditions that the learner has no line for."""
        if name not in self._solution.functions:
            return []
        written, steps = gist(self._program.text(self._functions[name])), []
        for node in ast.walk(self._solution.functions[name]):
            match node:
                case (
                    ast.Expr(ast.Call())
                    | ast.Assign([ast.Attribute()])
                    | ast.If(body=[ast.Return()], orelse=[])
                ):
                    steps += self._translations(name, node)[:4]
                case ast.If(test, orelse=[]):
                    steps += [f"if {text}:" for text in self._translations(name, test)[:4]]
        return [step for step in steps if gist(step) not in written]

    def _grafts(self, *, whole: bool = False) -> Iterator[tuple[int, Edit]]:
        """A piece of the solution in place of one of the learner's, and how much that changes."""
        program, solution = self._program, self._solution
        pieces = {
            name: {
                text: (size(form), set(re.findall(r"\w+", text)))
                for piece in solution.expressions(solution.functions[name])
                if not isinstance(piece, ast.Name | ast.Constant) and not solution.is_called(piece)
                for form in (piece, self._inlined(name, piece))
                for text in self._translations(name, form)
            }
            for name in self._functions.keys() & solution.functions.keys()
        }
        for name, node in self._nodes:
            if self._is_right(node) or program.is_called(node):
                continue
            is_line = getattr(program.statement(node), "value", None) is node
            own_size, reads = size(node), names_in(node)
            is_part = 2 * own_size < sum(map(size, self._functions[name].body))
            own_words = set(re.findall(r"\w+", program.text(node)))
            # Dropping a variable's last use would bypass the learner's work, not mend it.
            computed = set(names_in(self._functions[name], ast.Store)) - set(
                names_in(node, ast.Store)
            )
            needed = {n for n in computed.intersection(reads) if program.reads[n] == reads.count(n)}
            for text, (piece_size, words) in pieces.get(name, {}).items():
                cost = len(words ^ own_words) + abs(own_size - piece_size) + own_size // 2
                is_small = cost <= 6 and not is_line
                # A far larger piece would do the learner's work, wherever it is put.
                is_rewrite = is_part and needed <= words and piece_size <= 2 * own_size + 4
                if (not is_small and is_rewrite) if whole else is_small:
                    yield cost, Edit(((*program.span(node), f"({text})"),), node, Change.REWRITE)

    def _swapped_names(self) -> Iterator[Repair]:
        uses = defaultdict[tuple[str, str], list[ast.Name]](list)
        for name, node in self._nodes:
            own = self._words[name].variables
            if isinstance(node, ast.Name) and node.id in own and not self._is_right(node):
                uses[name, node.id].append(node)
        for one, other in combinations(uses, 2):
            if one[0] == other[0]:
                new = {one[1]: other[1], other[1]: one[1]}
                yield [
                    Edit(
                        ((*self._program.span(n), new[n.id]),), n, Change.NAME, Cause.SWAPPED_NAMES
                    )
                    for n in uses[one] + uses[other]
                ]

    def _repeated(self, edits: list[Edit]) -> Iterator[Repair]:
        """The same slip, mended everywhere at once."""
        groups = defaultdict[object, list[Edit]](list)
        for edit in edits:
            if isinstance(edit.node, ast.expr) and len(edit.splices) == 1:
                groups[edit.cause, edit.change, self._difference(edit.splices[0])].append(edit)
        return (group for group in groups.values() if 1 < len(group) <= 4 and not overlap(group))

    def _difference(self, splice: Splice) -> tuple[str, ...]:
        """The words and signs that it takes out and puts in."""
        start, end, new = splice
        before, after = (
            re.findall(r"\w+|[^\w\s()]+", t) for t in (self._program.between(start, end), new)
        )
        for token in before.copy():
            if token in after:
                before.remove(token)
                after.remove(token)
        return (*before, "→", *after)


def _cheapest(grafts: Iterable[tuple[int, Edit]]) -> list[Repair]:
    return [[edit] for _cost, edit in sorted(grafts, key=lambda graft: graft[0])[:MOST_GRAFTS]]


def _rank(repair: Repair) -> tuple[bool, int, int]:
    """Named causes first, then fewer places, then the likelier cause."""
    cause = repair[0].cause
    return cause is None, len(repair), _LIKELIHOOD.get(cause, 0)
