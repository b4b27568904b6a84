"""Small edits to one expression: the usual slips by name, then operators, names and numbers."""

import ast
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, product

from tutor.checking.causes import Cause, Change
from tutor.checking.program import LOOPS, Edit, Program, names_in

# The text to put in place of an expression, and what could then be said.
Variant = tuple[str, Change, Cause | None]

_SYMBOLS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Pow: "**",
    ast.Mod: "%", ast.MatMult: "@", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.Eq: "==", ast.NotEq: "!=", ast.In: "in", ast.NotIn: "not in", ast.Is: "is",
    ast.IsNot: "is not",
}  # fmt: skip
_ARITHMETIC = ("+", "-", "*", "/", "**", "//", "@")
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=", "in", "not in")
_IN_PLACE = {"sort", "reverse", "append", "extend", "insert", "remove", "update", "add", "shuffle"}
_REDUCTIONS = {"sum", "mean", "max", "min", "amax", "argmax", "argmin", "var", "std", "norm"}
_ALONG_AXIS = _REDUCTIONS | {"softmax", "log_softmax", "logsumexp", "cat", "stack", "squeeze"}
_WITH_AXIS = _ALONG_AXIS | {"unsqueeze", "size", "transpose", "cumsum", "concatenate"}
_SQUASHING = {"sigmoid", "softmax", "exp", "log", "sqrt", "int", "set", "sorted", "squeeze"}
_UNWRAPPED = {
    **dict.fromkeys(_SQUASHING, Cause.EXTRA_CALL),
    "abs": Cause.SIGN_LOST,
    "round": Cause.ROUNDED,
    "detach": Cause.CUT_GRADIENT,
}
_MORE_ARGUMENTS = {
    **dict.fromkeys(["array", "asarray", "zeros_like"], ("dtype=float", Cause.WHOLE_NUMBERS)),
    **dict.fromkeys(["sorted", "sort"], ("reverse=True", Cause.WRONG_END)),
}
_AXES = (0, 1, 2, -1, -2)


def _both_ways(cause: Cause | None, *pairs: str) -> dict[tuple[str, str], Cause | None]:
    split = [pair.split("|") for pair in pairs]
    return {key: cause for one, other in split for key in ((one, other), (other, one))}


_OPERATOR_CAUSES = {
    ("//", "/"): Cause.FLOOR_DIVISION,
    ("/", "//"): Cause.TRUE_DIVISION,
    ("*", "**"): Cause.NOT_POWER,
    **_both_ways(Cause.SIGN, "+|-"),
    **_both_ways(Cause.PRODUCT, "*|@"),
    **_both_ways(Cause.BOUNDARY, "<|<=", ">|>="),
    **_both_ways(Cause.OPPOSITE_TEST, "<|>", "<=|>=", "<|>=", ">|<=", "==|!=", "in|not in"),
}
_EXTRAS = {
    **dict.fromkeys("+-", Cause.EXTRA_TERM),
    **dict.fromkeys("*/", Cause.EXTRA_FACTOR),
    "**": Cause.EXTRA_POWER,
}
_OTHER_FUNCTIONS = {
    ("ln", "log"): None,
    ("log10", "log"): Cause.LOG_BASE,
    ("log2", "log"): Cause.LOG_BASE,
    ("append", "extend"): Cause.NESTED,
    ("extend", "append"): None,
    ("upper", "lower"): None,
    **_both_ways(Cause.WRONG_END, "min|max", "argmin|argmax", "nsmallest|nlargest"),
    **_both_ways(Cause.AND_OR, "any|all"),
    **_both_ways(None, "sum|mean", "sum|len", "sum|max", "exp|log", "max|argmax", "min|argmin"),
    **_both_ways(None, "int|round", "ceil|floor", "keys|values", "tril|triu", "set|list"),
    **_both_ways(None, "zeros|ones", "zeros_like|ones_like", "softmax|sigmoid", "count|index"),
    **_both_ways(None, "var|std", "max|maximum", "min|minimum", "log|log2", "dot|multiply"),
}


@dataclass(frozen=True)
class Vocabulary:
    """What an edit inside one function may bring in."""

    parameters: list[str]
    variables: list[str]  # the parameters too
    constants: list[str]
    functions: list[str]
    methods: list[str]  # with their brackets and arguments
    attributes: list[str]
    keywords: list[str]
    powers: list[str]
    arrays: bool  # whether there may be tensors or arrays


def expression_edits(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Edit]:
    is_called = program.is_called(node)
    for variants in (_callee, _ownership) if is_called else _OF_VALUES:
        for text, change, cause in variants(program, node, words):
            yield Edit(((*program.span(node), f"({text})"),), node, change, cause)
    yield from _brackets(program, node)
    if isinstance(node, ast.Name) and not is_called and node.id not in words.functions:
        yield from _other_variables(program, node, words)


def extensions(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Edit]:
    """The expression with one more term or factor. There are many, so they are tried late."""
    own = program.operand(node)
    forms = {f"{own} ** {power}": Cause.MISSING_POWER for power in words.powers}
    for term in ("1", "2", *words.variables):
        forms |= dict.fromkeys([f"{own} * {term}", f"{own} / {term}"], Cause.MISSING_FACTOR)
        sums = [f"{term} + {own}", f"{own} - {term}", f"{term} - {own}"]
        forms |= dict.fromkeys(sums, Cause.MISSING_TERM)
    # Many changes to a number or a threshold may pass, so the one that does explains nothing.
    is_limit = any(isinstance(each, ast.Compare) for each in program.ancestors(node))
    for text, cause in forms.items():
        said = None if is_limit or _number(node) is not None else cause
        yield Edit(((*program.span(node), f"({text})"),), node, Change.MORE, said)


def by_role(program: Program, edit: Edit) -> Edit:
    """An edit with no cause of its own, given the one that follows from what its node is for."""
    node, parent = edit.node, program.parents.get(edit.node)
    if edit.cause is Cause.OFF_BY_ONE:  # a number alone would not say which one is meant
        parent = program.parents[parent] if isinstance(parent, ast.Slice) else parent
        return replace(edit, node=parent) if isinstance(parent, ast.Call | ast.Subscript) else edit
    if edit.cause or not isinstance(node, ast.expr):
        return edit
    if isinstance(parent, ast.Call) and _name(parent.func) in ("len", "sum"):
        node = parent
    if name := _started(program, node):
        return replace(edit, cause=Cause.START, name=name)
    return replace(edit, node=node, cause=_role(program.parents[node], node, edit.change))


def _role(parent: ast.AST, node: ast.expr, change: Change) -> Cause | None:
    match parent:
        case ast.BinOp(_, ast.Div(), right) if right is node:
            return Cause.DIVISOR
        case ast.Subscript(_, index) if index is node:
            return Cause.INDEX
        case ast.Compare() if change in (Change.NAME, Change.VALUE):
            return Cause.COMPARED
        case ast.Return() if change is Change.NAME and isinstance(node, ast.Name):
            return Cause.RETURNED
        case ast.For() | ast.comprehension() if parent.iter is node:
            return Cause.RANGE
    return None


def _started(program: Program, node: ast.expr) -> str:
    """The variable that this number starts, if a later loop goes on to change it."""
    statement = program.statement(node)
    if _number(node) is None or not isinstance(statement, ast.Assign):
        return ""
    targets, values = (getattr(n, "elts", [n]) for n in (statement.targets[0], statement.value))
    name = _name(dict(zip(values, targets, strict=False)).get(node, node))
    block = getattr(program.parents[statement], "body", ())
    loops = (each for each in block if isinstance(each, LOOPS) and each.lineno > node.lineno)
    return name if any(name in names_in(loop, ast.Store) for loop in loops) else ""


def _number(node: ast.AST) -> float | None:
    match node:
        case ast.Constant(int(value) | float(value)) if not isinstance(value, bool):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))):
            return -value
    return None


def _name(function: ast.AST) -> str:
    return getattr(function, "attr", getattr(function, "id", ""))


def _within(program: Program, node: ast.expr, *changes: tuple[ast.expr, str]) -> str:
    """The node's text, with some of its parts replaced."""
    text, (at, end) = "", program.span(node)
    for part, new in sorted(changes, key=lambda change: program.span(change[0])):
        start, after = program.span(part)
        text, at = text + program.between(at, start) + new, after
    return text + program.between(at, end)


def _swapped(program: Program, node: ast.expr, one: ast.expr, other: ast.expr) -> str:
    return _within(program, node, (one, program.operand(other)), (other, program.operand(one)))


def _arguments(call: ast.Call) -> list[ast.expr | ast.keyword]:
    return [*call.args, *call.keywords]


def _with_arguments(
    program: Program, call: ast.Call, *more: str, without: ast.AST | None = None
) -> str:
    kept = [program.text(each) for each in _arguments(call) if each is not without]
    return f"{program.text(call.func)}({', '.join([*kept, *more])})"


def _brackets(program: Program, node: ast.expr) -> Iterator[Edit]:
    """A pair of brackets around each run of terms in a chain of operators that has none."""

    def operators(chain: ast.expr) -> list[tuple[int, int]]:
        if not isinstance(chain, ast.BinOp):
            return []
        start, end = program.span(chain.left)[1], program.span(chain.right)[0]
        gap = program.data[start:end]
        if not (found := re.search(rb"[-+*/%@]+", gap)):
            return []
        left = [] if b")" in gap else operators(chain.left)
        right = [] if b"(" in gap else operators(chain.right)
        return [*left, (start + found.start(), start + found.end()), *right]

    places, parent = operators(node), program.parents[node]
    if not places or (isinstance(parent, ast.BinOp) and places[0] in operators(parent)):
        return
    start, end = program.span(node)
    opens = [start, *(after for _before, after in places)]
    closes = [*(before for before, _after in places), end]
    pairs = [(opens[i], closes[j]) for i, j in combinations(range(min(len(opens), 10)), 2)]
    if program.data[start : start + 1] == b"-":
        pairs += [(start + 1, close) for close in closes[1:]]
    for first, last in pairs:
        if (first, last) != (start, end):
            splices = (first, first, "("), (last, last, ")")
            yield Edit(splices, node, Change.BRACKETS, Cause.BRACKETS)


def _operators(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    match node:
        case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
            old, a, b = _SYMBOLS.get(type(op), ""), program.operand(left), program.operand(right)
            if old in ("-", "/", "**", "@", "%", "//", "+", "in"):
                yield f"{b} {old} {a}", Change.ORDER, Cause.SWAPPED
            for new in _ARITHMETIC if isinstance(node, ast.BinOp) else _COMPARISONS:
                yield f"{a} {new} {b}", Change.OPERATOR, _OPERATOR_CAUSES.get((old, new))
            if old == "/":
                yield f"{a} / {b} if {b} else 0.0", Change.MORE, Cause.ZERO_DIVISOR
                yield f"{a} / ({b} + ({b} == 0))", Change.MORE, Cause.ZERO_DIVISOR
            tiny = old == "+" and 0 < (_number(right) or 0) < 0.01
            yield a, Change.LESS, Cause.EPSILON if tiny else _EXTRAS.get(old)
            yield b, Change.LESS, _EXTRAS.get(old) if old in ("+", "*") else None
        case ast.BoolOp(op, values):
            word = " or " if isinstance(op, ast.And) else " and "
            yield word.join(map(program.operand, values)), Change.OPERATOR, Cause.AND_OR
            yield from ((program.text(value), Change.LESS, None) for value in values)
        case ast.UnaryOp(ast.USub(), operand) if _number(node) is None:
            yield program.text(operand), Change.LESS, Cause.SIGN
        case ast.UnaryOp(ast.Not() | ast.Invert(), operand):
            yield program.text(operand), Change.LESS, Cause.OPPOSITE_TEST
        case ast.IfExp(_, body, orelse):
            yield _swapped(program, node, body, orelse), Change.ORDER, Cause.SWAPPED
            yield from ((program.text(kept), Change.LESS, None) for kept in (body, orelse))


def _regroupings(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    """A function's brackets around more or less, and other brackets taken away."""
    match node:
        case ast.BinOp(left, op, right):
            for part in (left, right):
                if isinstance(part, ast.Call) and len(_arguments(part)) == len(part.args) == 1:
                    whole = _within(program, node, (part, program.operand(part.args[0])))
                    yield f"{program.text(part.func)}({whole})", Change.BRACKETS, Cause.APPLIED_TO
                elif isinstance(part, ast.BinOp):
                    sides = (
                        program.text(n) if n is part else program.operand(n) for n in (left, right)
                    )
                    yield _SYMBOLS.get(type(op), "").join(sides), Change.BRACKETS, None
        # These change nothing in many values, so a move could mend by luck.
        case ast.Call(function) if _name(function) in ("abs", "float", "int", "round"):
            pass
        case ast.Call(function, [ast.BinOp(left, _, right) as inner]):
            for part in (left, right):
                applied = program.text(function) + program.operand(part)
                yield _within(program, inner, (part, applied)), Change.BRACKETS, Cause.APPLIED_TO
        case ast.Call(function, [ast.Call(ast.Name("max" | "min" | "sum" as first), [items])]):
            moved = f"{first}(map({program.text(function)}, {program.text(items)}))"
            yield moved, Change.ORDER, Cause.APPLIED_TO


def _callee(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    old = _name(node)
    prefix = program.text(node).removesuffix(old)
    for (one, other), cause in _OTHER_FUNCTIONS.items():
        if one == old:
            yield prefix + other, Change.FUNCTION, cause
    yield from ((other, Change.FUNCTION, None) for other in words.functions)
    if prefix:
        for method in words.methods:
            yield prefix + method.partition("(")[0], Change.FUNCTION, None


def _ownership(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    match node:
        case ast.Attribute(ast.Name("self"), name):
            yield name, Change.LESS, Cause.EXTRA_SELF
        case ast.Name(name) if any(isinstance(n, ast.ClassDef) for n in program.ancestors(node)):
            yield f"self.{name}", Change.MORE, Cause.NO_SELF


def _attributes(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    if isinstance(node, ast.Attribute):
        owner = program.operand(node.value)
        yield f"{program.text(node)}()", Change.MORE, Cause.NOT_CALLED
        cuts = node.attr == "data" and words.arrays
        yield owner, Change.LESS, Cause.CUT_GRADIENT if cuts else None
        yield from ((f"{owner}.{other}", Change.VALUE, None) for other in words.attributes)


def _unwrapped(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    """What a call is made on, without the call."""
    if not isinstance(node, ast.Call):
        return
    copies = words.arrays and program.text(node.func) == "torch.tensor"
    cause = Cause.CUT_GRADIENT if copies else _UNWRAPPED.get(_name(node.func))
    for at, argument in enumerate(node.args[:4]):
        yield program.text(argument), Change.LESS, None if at else cause
    if isinstance(node.func, ast.Attribute):
        yield program.text(node.func.value), Change.LESS, cause
    match node.args:
        case []:
            yield program.text(node.func), Change.BRACKETS, None
        case [key] if _name(node.func) in words.variables:
            yield f"{program.text(node.func)}[{program.text(key)}]", Change.BRACKETS, None


def _other_arguments(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    if not isinstance(node, ast.Call):
        return
    name, arguments = _name(node.func), node.args[:4]
    for one, other in combinations(arguments, 2):
        yield _swapped(program, node, one, other), Change.ORDER, Cause.SWAPPED_ARGUMENTS
    for extra in _arguments(node)[1:] or node.keywords:
        cause = Cause.WRONG_END if getattr(extra, "arg", "") == "reverse" else None
        cause = Cause.LOG_BASE if name == "log" else cause
        yield _with_arguments(program, node, without=extra), Change.LESS, cause
    added: dict[str, Cause | None] = dict.fromkeys(words.keywords)
    if name in _MORE_ARGUMENTS:
        added.update([_MORE_ARGUMENTS[name]])
    if len(arguments) < 2:
        added |= dict.fromkeys(words.parameters)
    if name == "get":
        added |= dict.fromkeys(words.constants, Cause.MISSING_KEY)
    if name in ("max", "min") and len(arguments) == 1:
        items = program.operand(arguments[0])
        added |= {f"key={items}.get": Cause.BY_KEYS, "key=len": None}
        yield f"{items}.index({program.text(node)})", Change.MORE, Cause.NOT_POSITION
    for text, cause in added.items():
        yield _with_arguments(program, node, text), Change.MORE, cause


def _in_place(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    """For a method that gives back None, what the learner took it to give."""
    if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)):
        return
    name, owner = node.func.attr, program.operand(node.func.value)
    given = "".join(map(program.operand, node.args[:1]))
    if name == "append":
        yield f"{owner}.insert(0, {given})", Change.FUNCTION, Cause.WRONG_SIDE
    if name not in _IN_PLACE or isinstance(program.parents[node], ast.Expr):
        return
    meant = {
        "append": f"{owner} + [{given}]",
        "extend": f"{owner} + {given}",
        "shuffle": f"{program.text(node.func)}(shuffled := {given}) or shuffled",
    }
    if not words.arrays:  # a tensor's `sort` does give a result
        meant["sort"] = f"sorted({', '.join([owner, *map(program.text, node.keywords)])})"
    for text in filter(None, [meant.get(name), f"{program.text(node)} or {owner}"]):
        yield text, Change.FUNCTION, Cause.IN_PLACE


def _axes(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    match node:
        case ast.Call(ast.Attribute(attr=name), arguments, keywords) if name in _WITH_AXIS:
            given = [*arguments, *(each.value for each in keywords if each.arg in ("dim", "axis"))]
            axes = [each for each in given if _number(each) is not None]
        case ast.Subscript(ast.Attribute(attr="shape" as name), axis):
            axes = [axis]
        case _:
            return
    for axis, new in product(axes, map(str, _AXES)):
        yield _within(program, node, (axis, new)), Change.ARGUMENT, Cause.WRONG_AXIS
    if words.arrays and isinstance(node, ast.Call) and name in _ALONG_AXIS:
        for new in map(str, () if axes else _AXES):
            yield _with_arguments(program, node, new), Change.MORE, Cause.EVERY_AXIS
        yield _with_arguments(program, node, "keepdims=True"), Change.MORE, Cause.LOST_AXIS


def _reshaped(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    parent, own = program.parents[node], program.operand(node)
    is_operand = isinstance(parent, ast.BinOp | ast.Call | ast.Return | ast.Assign)
    if words.arrays and is_operand and _number(node) is None:
        yield f"{own}.swapaxes(-1, -2)", Change.MORE, Cause.TRANSPOSED
        yield f"{own} == False", Change.MORE, Cause.INVERTED
        cause = Cause.LOST_AXIS if isinstance(parent, ast.BinOp) else None
        yield from ((f"{own}[{index}]", Change.MORE, cause) for index in ("..., None", ":, None"))


def _collections(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    match node:
        case ast.BinOp(ast.List([row]), ast.Mult(), count) if not isinstance(row, ast.Constant):
            rows = f"[{program.text(row)} for _ in range({program.text(count)})]"
            yield rows, Change.REWRITE, Cause.SHARED_ROWS
        case ast.Tuple(items) | ast.List(items):
            for one, other in combinations(items[:4], 2):
                yield _swapped(program, node, one, other), Change.ORDER, Cause.SWAPPED
            yield from ((program.text(item), Change.LESS, None) for item in items[:3])
        case ast.ListComp(generators=loops) | ast.GeneratorExp(generators=loops):
            for test in loops[-1].ifs:
                yield _within(program, node, (test, "True")), Change.LESS, None


def _subscripts(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    match node:
        case ast.Subscript(owner, ast.Slice(lower, upper, None)):
            whole = program.operand(owner)
            yield whole, Change.LESS, None
            if bound := (None if lower and upper else lower or upper):
                at = program.operand(bound)
                for cut in (f"{at}:", f":{at}", f"-{at}:", f":-{at}", at):
                    yield f"{whole}[{cut}]", Change.VALUE, None
        case ast.Subscript(owner, key):
            whole = program.operand(owner)
            yield whole, Change.LESS, None
            yield f"{whole}[{program.text(key)}:]", Change.MORE, None
            yield f"{whole}[:{program.text(key)}]", Change.MORE, None
            if isinstance(owner, ast.Subscript):
                yield _swapped(program, node, owner.slice, key), Change.ORDER, Cause.SWAPPED
            for default in words.constants:
                yield f"{whole}.get({program.text(key)}, {default})", Change.MORE, Cause.MISSING_KEY


def _off_by_one(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    parent, value = program.parents[node], _number(node)
    is_bound = isinstance(parent, ast.Slice) or _name(getattr(parent, "func", parent)) == "range"
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub(), ast.Constant(1)):
            yield program.text(left), Change.LESS, Cause.OFF_BY_ONE
    for sign, step in (("+", 1), ("-", -1)):
        if is_bound and value is not None:
            # From 0 to −1 is a jump to the other end.
            yield repr(value + step), Change.VALUE, Cause.OFF_BY_ONE if value or step > 0 else None
        elif is_bound or (getattr(parent, "slice", None) is node and value is None):
            yield f"{program.operand(node)} {sign} 1", Change.MORE, Cause.OFF_BY_ONE


def _by_position(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    """What may be wrong with any expression, given where it stands."""
    parent, own = program.parents[node], program.operand(node)
    if getattr(parent, "iter", None) is node:
        yield f"list({own})[::-1]", Change.MORE, Cause.REVERSED
        forms = ["range({})", "range(len({}))", "{}.values()", "{}[1:]", "{}[:-1]"]
        if isinstance(getattr(parent, "target", None), ast.Tuple):
            forms += ["enumerate({})", "{}.items()", "zip{}"]
        yield from ((form.format(own), Change.MORE, None) for form in forms)
    if getattr(parent, "test", None) is node or isinstance(parent, ast.BoolOp):
        yield f"not {own}", Change.MORE, Cause.OPPOSITE_TEST
    if isinstance(parent, ast.Return | ast.Assign):
        is_divided = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div)
        for name in words.parameters:
            yield f"{own} / len({name})", Change.MORE, None if is_divided else Cause.NO_MEAN
            yield f"{name}[{own}]", Change.MORE, Cause.POSITION
    if isinstance(parent, ast.Return):
        yield f"{own}[::-1]", Change.MORE, None if isinstance(node, ast.Tuple) else Cause.REVERSED
        yield from ((f"{own}[{at}]", Change.MORE, None) for at in (0, 1))
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
        yield f"abs({own})", Change.MORE, Cause.SIGN_KEPT
    if isinstance(parent, ast.BinOp) and not isinstance(node, ast.Constant | ast.BinOp):
        yield from ((f"{own} ** {n}", Change.MORE, Cause.MISSING_POWER) for n in words.powers)
    is_summand = isinstance(parent, ast.BinOp | ast.UnaryOp | ast.Subscript | ast.Attribute)
    if not is_summand and not isinstance(node, ast.Constant | ast.UnaryOp | ast.Compare):
        yield f"-{own}", Change.MORE, Cause.SIGN


def _constants(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    value = _number(node)
    if value is None and not isinstance(node, ast.Constant):
        if isinstance(node, ast.Name) and node.id not in words.functions:
            yield from ((other, Change.VALUE, None) for other in words.constants)
        return
    for name in words.parameters:
        yield name, Change.VALUE, Cause.FIXED_NUMBER
        yield f"len({name})", Change.VALUE, Cause.FIXED_NUMBER
    for exact in ("e", "pi"):
        if value and abs(value) < 4 and math.isclose(value, getattr(math, exact), rel_tol=0.01):
            yield f"math.{exact}", Change.VALUE, Cause.ROUNDED
    others = (
        ["True", "False"] if value is None else [repr(value + 1), repr(value - 1), repr(-value)]
    )
    for other in (*others, *words.constants, "-1", "math.inf", "-math.inf", *words.variables):
        yield other, Change.VALUE, None


def _wrapped(program: Program, node: ast.expr, words: Vocabulary) -> Iterator[Variant]:
    if isinstance(node, ast.Constant) or isinstance(program.parents[node], ast.Expr):
        return
    own = program.operand(node)
    for function in words.functions:
        yield function + own, Change.MORE, None
    for method in words.methods:
        yield f"{own}.{method}", Change.MORE, Cause.CASE if method == "lower()" else None


def _other_variables(program: Program, node: ast.Name, words: Vocabulary) -> Iterator[Edit]:
    around = list(program.ancestors(node))
    loops = [each for each in around if isinstance(each, ast.For)] + [
        loop for each in around for loop in getattr(each, "generators", ())
    ]
    items = {item for loop in loops for item in _items_of(node.id, loop.target, loop.iter)}
    function = next((each for each in around if isinstance(each, ast.FunctionDef)), node)
    ended = [
        loop
        for loop in getattr(function, "body", ())
        if isinstance(loop, ast.For) and (loop.end_lineno or 0) < node.lineno
    ]
    is_left_over = (
        any(node.id in names_in(loop.target, ast.Store) for loop in ended)
        and names_in(function, ast.Store).count(node.id) == 1
    )
    left_over = Cause.LAST_ITEM if is_left_over else None
    for name in words.variables:
        unused = None if program.reads[name] else Cause.UNUSED
        cause = Cause.WHOLE_LIST if name in items else left_over or unused
        if name != node.id:
            yield Edit(((*program.span(node), name),), node, Change.NAME, cause, name)
    for name in words.parameters:
        for total in ("len", "sum"):
            yield Edit(((*program.span(node), f"{total}({name})"),), node, Change.VALUE, left_over)
        if name == node.id and loops:
            for index in names_in(loops[0].target, ast.Store):
                picked = (*program.span(node), f"{name}[{index}]")
                yield Edit((picked,), node, Change.MORE, Cause.WHOLE_LIST)


def _items_of(name: str, target: ast.expr, items: ast.expr) -> list[str]:
    """The loop's variables that run through the collection of that name."""
    match target, items:
        case ast.Name(item), ast.Name(collection) if collection == name:
            return [item]
        case ast.Tuple(targets), ast.Call(ast.Name("zip"), collections):
            pairs = zip(targets, collections, strict=False)
            return [item for pair in pairs for item in _items_of(name, *pair)]
        case ast.Tuple([_, inner]), ast.Call(ast.Name("enumerate"), [collection]):
            return _items_of(name, inner, collection)
    return []


_OF_VALUES = (
    *(_ownership, _axes, _reshaped, _off_by_one, _operators, _regroupings, _attributes, _in_place),
    *(_unwrapped, _other_arguments, _collections, _subscripts, _by_position, _constants, _wrapped),
)
