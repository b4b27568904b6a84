"""Python, highlighted, with every character left where it is."""

import builtins
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from tutor.course.syntax import BLANK, COMMENT_OR_STRING
from tutor.drawing.lines import Line, Piece
from tutor.drawing.look import Look, combine
from tutor.text import inert

if TYPE_CHECKING:
    from pygments.lexer import Lexer

Token = tuple[str, str]  # its text and its role

_ROLES = (
    ("Token.Comment", "comment"),
    ("Token.Literal.String", "string"),
    ("Token.Literal.Number", "constant"),
    ("Token.Keyword.Constant", "constant"),
    ("Token.Keyword", "keyword"),
    ("Token.Operator.Word", "keyword"),
    ("Token.Name.Function", "definition"),
    ("Token.Name.Class", "definition"),
    ("Token.Name.Decorator", "builtin"),
    ("Token.Error", "error"),
)
_BUILTINS = {"self", "cls", *(name for name in vars(builtins) if name[0] != "_")}
# A line can be lexed alone unless a string runs past its end. This finds those that do.
_CHUNK = re.compile(rf"""(?:[^\n#'"]+ | {COMMENT_OR_STRING})*+ \n""", re.VERBOSE | re.DOTALL)
_LONGEST_LEXED = 20_000


def highlight(code: str, look: Look) -> list[Line]:
    """A line for each of `code.split("\\n")`, of the same length."""
    styles = _styles(look)
    return [
        [Piece(text, styles[role]) for text, role in tokens]
        for chunk in _chunks(code)
        for tokens in _lex(chunk)
    ]


def _chunks(code: str) -> Iterator[str]:
    code, start = code + "\n", 0
    while start < len(code):
        found = _CHUNK.match(code, start)
        end = found.end() if found else len(code)
        yield code[start:end]
        start = end


@lru_cache(maxsize=4096)
def _lex(chunk: str) -> list[list[Token]]:
    """Cached, so that a key press costs one line's lexing."""
    lexed = [
        (text, _role(str(kind), text, chunk[at - 1 : at]))
        for at, kind, text in _lexer().get_tokens_unprocessed(chunk[:_LONGEST_LEXED])
    ]
    lines: list[list[Token]] = [[]]
    for text, role in [*lexed, (chunk[sum(len(text) for text, _role in lexed) :], "")]:
        first, *others = [[(_visible(part), role)] * bool(part) for part in text.split("\n")]
        lines[-1] += first
        lines += others
    return lines[:-1]


def _visible(line: str) -> str:
    """Like `inert`, but one character for one, so that the editor's columns stay true."""
    return "".join(c if c != "\r" and inert(c) == c else "\ufffd" for c in line)


@cache
def _lexer() -> "Lexer":
    from pygments.lexers.python import PythonLexer

    def simplified(rule: Any) -> Any:
        """Pygments spells out every Unicode letter in its names, which is slow to compile."""
        if not isinstance(rule, tuple) or not isinstance(rule[0], str):
            return rule
        return (rule[0].replace(PythonLexer.uni_name, r"[^\W\d]\w*"), *rule[1:])

    rules = {state: list(map(simplified, rules)) for state, rules in PythonLexer.tokens.items()}
    rules |= {"builtins": [], "magicfuncs": [], "magicvars": []}  # so are its lists of names
    lexer: Lexer = type("QuickLexer", (PythonLexer,), {"tokens": rules})()
    return lexer


def _role(kind: str, text: str, before: str) -> str:
    if text == BLANK and kind.startswith("Token.Name"):
        return "blank"
    if kind == "Token.Name":
        return "builtin" if text in _BUILTINS and before != "." else ""
    return next((role for prefix, role in _ROLES if kind.startswith(prefix)), "")


@cache
def _styles(look: Look) -> dict[str, str]:
    palette = look.palette
    coloured = look.theme != "mono"
    return {
        "": palette["plain"],
        "comment": palette["muted"],
        "string": palette["good"] if coloured else "none",
        "constant": palette["second"],
        "keyword": look.strong("accent"),
        "definition": look.strong(),
        "builtin": palette["accent"] if coloured else "none",
        "error": combine("underline", palette["bad"]),
        "blank": combine("reverse" if coloured else "underline", look.strong("warning")),
    }
