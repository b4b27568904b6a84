"""Derives the starter and the reference from an exercise's `solution.py`."""

import ast
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import accumulate
from pathlib import Path

from tutor.course.model import AuthorError, Step
from tutor.course.sections import read_text
from tutor.course.syntax import BLANK, parse
from tutor.i18n import _

# From the start of one node to the end of another, and the text to put there.
Edit = tuple[ast.stmt | ast.expr, ast.stmt | ast.expr, str]
_DROPPED = "pass  # dropped"
_FOR_TOOLS = re.compile(rf"^{_DROPPED}.*\n| +# (?:type:|noqa).*", re.MULTILINE)
EARLIER = re.compile(r"""^\w+ = solution\(__name__, ['"](\w+)['"]\)\.\w+$\n?""", re.MULTILINE)


def starter(step: Step) -> str:
    return own_starter(step) + carried(step)


def reference(step: Step) -> str:
    """The solution as a learner would have written it."""
    return own_reference(step) + carried(step)


def own_starter(step: Step) -> str:
    return _without_earlier(_derive(step.folder / "solution.py")[0])


def own_reference(step: Step) -> str:
    return _without_earlier(_derive(step.folder / "solution.py")[1])


def carried(
    step: Step, solutions: Mapping[str, str] | None = None, closed: Collection[str] = ()
) -> str:
    """Each earlier solution that `solution.py` names: the learner's if it is in `solutions`.

    Otherwise one whose key is in `closed` comes with its blanks.
    """
    text = _derive(step.folder / "solution.py")[1]
    imports = {line for line in text.split("\n") if line.startswith(("import ", "from "))}
    parts = []
    for folder in EARLIER.findall(text):
        name = folder.replace("_", "-")
        path = next(step.folder.parents[1].glob(f"lesson*/{folder}/solution.py"), None)
        if not path:
            raise AuthorError(step.path, step.line, _("There is no exercise “{name}”.", name=name))
        own, is_closed = (solutions or {}).get(name), f"{step.course}/{name}" in closed
        code = own or _derive(path)[not is_closed]
        lines = re.split(r"\r\n?|\n", code.removeprefix("\ufeff"))
        # An import from __future__ is an error anywhere but at the top.
        kept = [x for x in lines if x not in imports and not x.startswith("from __future__")]
        whose = "Your solution to" if own else "The starter of" if is_closed else "The solution to"
        heading = f"# {whose} {name}"
        parts.append("\n".join(["", heading, "\n".join(kept).strip(), ""]))
    return "".join(parts)


def _without_earlier(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", EARLIER.sub("", text)).lstrip("\n")


def program(path: Path) -> str:
    """Any file of a course, as a learner would have written it."""
    return _without_earlier(_derive(path)[1])


def probe(step: Step) -> str:
    path = step.folder / "probe.py"
    return read_text(path) if path.is_file() else ""


def read_python(path: Path) -> tuple[str, ast.Module]:
    text = read_text(path)
    try:
        return text, parse(text)
    except SyntaxError as error:
        raise AuthorError(path, error.lineno or 1, error.msg) from error


@cache
def _derive(path: Path) -> tuple[str, str]:
    text, tree = read_python(path)
    for call in _blanks(tree):
        _check_blank(path, text, call)
    text = _edit(text, _without_annotations(tree))
    wanted = _loaded(tree)
    while edits := list(_without_unused(parse(text), wanted)):
        text = _edit(text, edits)
    return _filled(text, lambda call: BLANK), _filled(text, lambda call: _answer(text, call))


def _blanks(tree: ast.AST) -> list[ast.Call]:
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if isinstance(call.func, ast.Name) and call.func.id == "blank"]


def _answer(text: str, call: ast.Call) -> str:
    written = ast.get_source_segment(text, call.args[0]) or ""
    return ast.unparse(call.args[0]) if "\n" in written else written


def _check_blank(path: Path, text: str, call: ast.Call) -> None:
    if len(call.args) != 1 or _blanks(call.args[0]):
        raise AuthorError(path, call.lineno, _("A blank holds one expression, and no other blank."))
    answer = _answer(text, call)
    bracketed = parse(_edit(text, [(call, call, f"({answer})")]))
    try:
        same = ast.dump(parse(_edit(text, [(call, call, answer)]))) == ast.dump(bracketed)
    except SyntaxError:
        same = False
    if not same:
        problem = _("Put brackets around this blank: typed bare, its answer means something else.")
        raise AuthorError(path, call.lineno, problem)


def _filled(text: str, fill: Callable[[ast.Call], str]) -> str:
    text = _edit(text, [(call, call, fill(call)) for call in _blanks(parse(text))])
    text = re.sub(r"\n{3,}(?=from |import )", "\n\n", _FOR_TOOLS.sub("", text))
    return re.sub(r"\n{3,}", "\n\n", text).lstrip("\n")


def _without_annotations(tree: ast.Module) -> Iterator[Edit]:
    """Annotations are for mypy. A beginner reads the code better without them."""
    for function in ast.walk(tree):
        if not isinstance(function, ast.FunctionDef):
            continue
        if function.returns:
            arguments = parse(f"def f({ast.unparse(function.args)}): pass").body[0]
            for argument in ast.walk(arguments):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            assert isinstance(arguments, ast.FunctionDef)
            yield function, function.returns, f"def {function.name}({ast.unparse(arguments.args)})"
        for node in ast.walk(function):
            if isinstance(node, ast.AnnAssign) and node.value:
                yield node, node.annotation, ast.unparse(node.target)


def _loaded(tree: ast.Module) -> set[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


def _without_unused(tree: ast.Module, once_used: set[str]) -> Iterator[Edit]:
    """Drop the imports and aliases that only annotations and blank marks needed."""
    unused = once_used - _loaded(tree) | {"blank"}
    for node in tree.body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in unused:
            yield node, node, _DROPPED
        elif isinstance(node, ast.ImportFrom):
            gone = unused | {"solution"} if node.module == "tutor.kit" else unused
            kept = [name for name in node.names if (name.asname or name.name) not in gone]
            if len(kept) < len(node.names):
                node.names = kept
                yield node, node, ast.unparse(node) if kept else _DROPPED


def _edit(text: str, edits: Iterable[Edit]) -> str:
    data = text.encode()  # the parser counts columns in bytes
    starts = [0, 0, *accumulate(map(len, data.splitlines(keepends=True)))]
    spans = {
        (
            starts[first.lineno] + first.col_offset,
            starts[last.end_lineno or 0] + (last.end_col_offset or 0),
            new.encode(),
        )
        for first, last, new in edits
    }
    for start, end, new in sorted(spans, reverse=True):
        data = data[:start] + new + data[end:]
    return data.decode()
