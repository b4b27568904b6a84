"""The programs that a learner starts from: the course's, their own solutions joined, or nothing."""

import ast
import re
from collections.abc import Iterator, Mapping
from textwrap import dedent, indent

from tutor.course import sources
from tutor.course.model import AuthorError, Course, Step
from tutor.course.python import load_project
from tutor.course.syntax import find_blanks, parse
from tutor.i18n import _

# A top-level statement's name, and for a part of a class, that part's.
Name = tuple[str, str]
_IMPORTS = (ast.Import, ast.ImportFrom)
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def starter(step: Step, course: Course, solutions: Mapping[str, str]) -> str:
    """`solutions` holds the learner's passing code, by exercise; the reference fills any gap."""
    own = sources.program(step.folder / "starter.py")
    if not (exercises := load_project(step).assembled_from):
        return own
    parts: dict[Name, str] = {}
    credits: dict[str, list[str]] = {}
    for name in exercises:
        exercise = course.tasks.get(name)
        if exercise is None or exercise.kind != "exercise":
            raise AuthorError(step.path, step.line, _("There is no exercise “{name}”.", name=name))
        _add_exercise(exercise, solutions.get(name), parts, credits, exercise.key in course.closed)
    return _joined(parts | dict(_parts(own)), credits)


def scratch(step: Step) -> str:
    """The signatures alone."""
    wanted = load_project(step).functions
    tree = parse(sources.program(step.folder / "starter.py"))
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef))
    return "\n".join(
        f"def {function.name}({ast.unparse(function.args)}):\n    pass\n"
        for function in functions
        if function.name in wanted
    )


def imported(code: str) -> set[str]:
    """The packages that readable code imports, anywhere in it."""
    return {name.partition(".")[0] for name in imported_names(code)}


def imported_names(code: str) -> list[str]:
    """In full. After `from`, a name may or may not be that of a module."""
    names = []
    for node in ast.walk(parse(code)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return names


def _add_exercise(
    exercise: Step,
    solution: str | None,
    parts: dict[Name, str],
    credits: dict[str, list[str]],
    is_closed: bool,
) -> None:
    """What an exercise asks for replaces what another only gives, and never the reverse."""
    written = sources.own_starter(exercise) if is_closed else sources.own_reference(exercise)
    reference = dict(_parts(written))
    asked = {name for name, text in _parts(sources.own_starter(exercise)) if find_blanks(text)}
    new = dict(_parts(solution or ""))
    carried = dict(_parts(sources.carried(exercise)))
    # Two solutions may each have a helper of the same name: one program cannot hold both.
    clash = any(
        _bare(new[name]) not in (_bare(parts[name]), _bare(carried.get(name, "")))
        for name in (new.keys() - reference.keys()) & parts.keys()
    )
    is_own = asked <= new.keys() and not clash
    for name, text in (new if is_own else reference).items():
        if name in asked or name not in parts:
            parts[name] = text
    given = _("the starter of {exercise}") if is_closed else _("the reference for {exercise}")
    credit = _("your {exercise}") if is_own else given
    for definition in {name[0] for name in asked}:
        credits.setdefault(definition, []).append(credit.format(exercise=exercise.id))


def _bare(text: str) -> str:
    return re.sub(r"(?m)^#.*", "", text).strip()


def _parts(code: str) -> Iterator[tuple[Name, str]]:
    """Each statement with the comments above it, but for the calls that only tried the code out."""
    code = re.sub(r"\r\n?", "\n", code.removeprefix("\ufeff"))
    lines = code.split("\n")
    for node in parse(code).body:
        if isinstance(node, _IMPORTS):
            yield ("import", ast.unparse(node)), ast.unparse(node)
        elif isinstance(node, ast.ClassDef) and node.body[0].lineno > node.lineno:
            yield (node.name, ""), "\n".join(lines[_top(node, lines) : _top(node.body[0], lines)])
            for part in node.body:
                yield (node.name, _name(part)), indent(dedent(_text(part, lines)), "    ")
        elif not _is_trial(node):
            yield (_name(node), ""), _text(node, lines)


def _is_trial(node: ast.stmt) -> bool:
    """Whether it only shows or checks something, or calls a bare function for nothing."""
    if isinstance(node, _DEFINITIONS):
        return False
    match node:
        case ast.Assert() | ast.Expr(ast.Call(ast.Name())):
            return True
    return bool(re.search(r"^if __name__|\bprint\(", ast.unparse(node)))


def _name(node: ast.stmt) -> str:
    if isinstance(node, _DEFINITIONS):
        return node.name
    return ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node)


def _top(node: ast.stmt, lines: list[str]) -> int:
    top = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())]) - 1
    while top and lines[top - 1].lstrip().startswith("#"):
        top -= 1
    return top


def _text(node: ast.stmt, lines: list[str]) -> str:
    return "\n".join(lines[_top(node, lines) : node.end_lineno])


def _joined(parts: Mapping[Name, str], credits: Mapping[str, list[str]]) -> str:
    blocks: dict[str, list[str]] = {"import": []}
    for (name, _part), text in parts.items():
        blocks.setdefault(name, []).append(text.rstrip())
    imports = sorted(blocks.pop("import"), key=lambda line: (line.startswith("from"), line))
    program = ["\n".join(imports)]
    for name, (first, *rest) in blocks.items():
        credit = [f"# {', '.join(credits[name])}"] if name in credits else []
        program.append("\n".join([*credit, first, "\n\n".join(rest)]).rstrip())
    return "\n\n".join(program).lstrip() + "\n"
