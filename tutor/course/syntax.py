"""Finds things in code that may not parse, leaving its strings and comments out."""

import ast
import gc
import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.errors import InputError, cannot_read
from tutor.i18n import _

BLANK = "___"
MAX_CHARACTERS = 50_000

_BLANK = re.compile(rf"(?<!\w){BLANK}(?!\w)")
# A comment or a string, closed or not. For patterns compiled with VERBOSE and DOTALL.
COMMENT_OR_STRING = r"""\#[^\n]*
    | '{3} (?:\\.|[^\\])*? (?:'{3}|\\?\Z) | "{3} (?:\\.|[^\\])*? (?:"{3}|\\?\Z)
    | ' (?:\\.|[^\\\n'])*+ '? | " (?:\\.|[^\\\n"])*+ "?
"""
_NOT_CODE = re.compile(COMMENT_OR_STRING, re.VERBOSE | re.DOTALL)
_PARSING = threading.RLock()


def search(pattern: re.Pattern[str], code: str) -> list[re.Match[str]]:
    """The matches outside strings and comments, at their true positions."""
    bare = _NOT_CODE.sub(lambda found: re.sub(".", " ", found[0]), code)
    return list(pattern.finditer(bare))


def line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1


def find_blanks(code: str) -> list[tuple[int, int]]:
    """The row and column of each blank, counted from 0."""
    return [
        (line_of(found) - 1, found.start() - code.rfind("\n", 0, found.start()) - 1)
        for found in (search(_BLANK, code) if BLANK in code else ())
    ]


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Python 3.11.5 to 3.11.7 raise SystemError when two threads build syntax trees at once.

    Libraries parse without our lock, and it is a garbage collection that lets their threads in.
    """
    with _PARSING:
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            if was_collecting:
                gc.enable()


def parse(code: str) -> ast.Module:
    """Raises `SyntaxError` for anything unreadable, and prints no warning over the screen."""
    try:
        with _uninterrupted(), warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error) or "too deeply nested") from error


def parse_expression(code: str) -> ast.expr:
    match parse(code).body:
        case [ast.Expr(value)]:
            return value
    raise SyntaxError("not an expression")


def definitions(tree: ast.Module) -> dict[str, int]:
    """The line of each top-level function and class."""
    kinds = (ast.FunctionDef, ast.ClassDef)
    return {node.name: node.lineno for node in tree.body if isinstance(node, kinds)}


def read_answer(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            code = file.read(MAX_CHARACTERS + 1)
    except OSError as error:
        raise cannot_read(path, error.strerror) from error
    except UnicodeDecodeError as error:
        raise InputError(_("{path} is not UTF-8. Save it as UTF-8.", path=path)) from error
    if len(code) > MAX_CHARACTERS:
        raise InputError(_("An answer holds at most {limit:,} characters.", limit=MAX_CHARACTERS))
    return code
