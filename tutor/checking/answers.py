"""Turns each mistake and alternative of `answers.py` into a whole program."""

import ast
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent

from tutor.course.model import AuthorError, Step
from tutor.course.sources import EARLIER, read_python, reference
from tutor.course.syntax import definitions, parse
from tutor.i18n import _

# The answers live in a scope of their own, so that one may call the function that it replaces.
_PROGRAM = """\
{solution}
def _answer():
{answers}
    return {name}
{replaced} = _answer()
"""


@dataclass(frozen=True)
class Answer:
    mistake: str | None  # None for an alternative
    code: str
    path: Path
    line: int


def read_answers(step: Step) -> list[Answer]:
    path = step.folder / "answers.py"
    if not path.is_file():
        return []
    tree, solution = read_python(path)[1], reference(step)
    marked = []
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            marks = [mark for mark in node.decorator_list if _mark_name(mark)]
            node.decorator_list = [mark for mark in node.decorator_list if mark not in marks]
            marked += [(node, mark) for mark in marks]
    body = indent("\n".join(map(_self_contained, tree.body)), "    ")
    names = list(definitions(parse(solution)))
    answers = []
    for node, mark in marked:
        mistake, replaced = _read_mark(path, mark, names)
        code = _PROGRAM.format(solution=solution, answers=body, name=node.name, replaced=replaced)
        answers.append(Answer(mistake, code, path, mark.lineno))
    return answers


def _mark_name(mark: ast.expr) -> str:
    name = ast.unparse(mark.func if isinstance(mark, ast.Call) else mark)
    return name if name in ("mistake", "alternative") else ""


def _read_mark(path: Path, mark: ast.expr, names: list[str]) -> tuple[str | None, str]:
    match _mark_name(mark), mark:
        case "mistake", ast.Call(args=[ast.Constant(str(name))], keywords=keywords):
            mistake: str | None = name
        case "alternative", ast.Call(args=[], keywords=keywords):
            mistake = None
        case _:
            raise AuthorError(path, mark.lineno, _('Expected @mistake("ID") or @alternative().'))
    match keywords, names:
        case [ast.keyword("of", ast.Constant(str(replaced)))], [*_any] if replaced in names:
            return mistake, replaced
        case [], [only]:
            return mistake, only
    problem = _('Say what this replaces with of="NAME": {names}.', names=", ".join(names))
    raise AuthorError(path, mark.lineno, problem)


def _self_contained(node: ast.stmt) -> str:
    if isinstance(node, ast.ImportFrom) and node.module == "tutor.kit":
        return ""
    if EARLIER.match(ast.unparse(node)):  # the reference carries it
        return ""
    if isinstance(node, ast.ImportFrom) and node.level and f"{node.module}".endswith("solution"):
        # An alias that only annotations use is not in the reference.
        return "\n".join(
            f"{name.asname or name.name} = globals().get({name.name!r}, list)"
            for name in node.names
        )
    return ast.unparse(node)
