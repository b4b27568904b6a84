"""Markdown as wrapped lines. HTML and rich's markup stay literal text."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain

from tutor.drawing.code import highlight
from tutor.drawing.columns import rule_under, set_columns
from tutor.drawing.lines import (
    Line,
    Piece,
    clean,
    cut,
    fold,
    gap,
    hanging,
    restyled,
    width_of,
    wrap,
)
from tutor.drawing.look import Look, combine
from tutor.imports import postponing
from tutor.text import inert

# Lessons have no HTML or links, and those rules are slow to load.
with postponing(
    "markdown_it.common.normalize_url",
    "markdown_it.helpers",
    *(f"markdown_it.rules_block.{rule}" for rule in ("html_block", "reference")),
    *(f"markdown_it.rules_core.{rule}" for rule in ("linkify", "replacements", "smartquotes")),
    *(f"markdown_it.rules_inline.{rule}" for rule in ("autolink", "entity", "html_inline")),
):
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

_STYLE_OF = {"strong": "bold", "em": "italic"}


@lru_cache(maxsize=256)
def render_prose(markdown: str, width: int, look: Look) -> Sequence[Line]:
    return [cut(line, width) for line in _Setter(look).blocks(_parse(markdown), width)]


def plain_text(markdown: str) -> str:
    """Without marks or wrapping: a paragraph, a list item or a table's row on each line."""
    return "\n\n".join(map(_plain_block, _parse(markdown)))


@cache
def _parser() -> MarkdownIt:
    rules = ["backticks", "blockquote", "emphasis", "escape", "fence", "heading", "list"]
    return MarkdownIt("zero").enable([*rules, "newline", "table"])


@lru_cache(maxsize=256)
def _parse(markdown: str) -> list[SyntaxTreeNode]:
    return SyntaxTreeNode(_parser().parse(inert(markdown))).children


class _Setter:
    def __init__(self, look: Look, *, quoted: bool = False) -> None:
        self.look, self.quoted = look, quoted

    def blocks(
        self, nodes: Sequence[SyntaxTreeNode], width: int, tight: bool = False
    ) -> list[Line]:
        lines: list[Line] = []
        for node in nodes:
            if lines and not tight:
                lines.append([])
            lines += self._block(node, max(width, 1))
        return lines

    def _block(self, node: SyntaxTreeNode, width: int) -> list[Line]:
        match node.type:
            case "bullet_list" | "ordered_list":
                return self._list(node, width)
            case "blockquote":
                inner = _Setter(self.look, quoted=True).blocks(node.children, width - 2)
                return [[Piece("▎ ", self.look.palette["accent"]), *line] for line in inner]
            case "fence":
                return self._code(node, width)
            case "table":
                return self._table(node, width)
            case "heading":
                return list(wrap(self.inline(node, self.look.strong("accent")), width))
        return list(wrap(self.inline(node, self.look.palette["plain"]), width))

    def inline(self, node: SyntaxTreeNode, style: str) -> Iterator[Piece]:
        if node.type == "text":
            yield Piece(clean(node.content), style)
        elif node.type == "code_inline":
            yield Piece(clean(node.content), combine(style, self.look.palette["accent"]))
        elif node.type in ("softbreak", "hardbreak"):
            yield Piece("\n" if self.quoted or node.type == "hardbreak" else " ", style)
        emphasis = _STYLE_OF.get(node.type, "")
        if emphasis == "italic" and (self.look.theme == "mono" or self.look.glyphs == "basic"):
            emphasis = "underline"
        for child in node.children:
            yield from self.inline(child, combine(style, emphasis))

    def _list(self, node: SyntaxTreeNode, width: int) -> list[Line]:
        markers = _markers(node, "•")
        indent = len(markers[-1]) + 1
        lines: list[Line] = []
        for marker, item in zip(markers, node.children, strict=True):
            mark = Piece(f"{marker} ".rjust(indent), self.look.palette["accent"])
            lines += hanging([mark], self.blocks(item.children, width - indent, tight=True) or [[]])
        return lines

    def _code(self, node: SyntaxTreeNode, width: int) -> list[Line]:
        code = "\n".join(map(clean, node.content.expandtabs(4).rstrip("\n").split("\n")))
        if node.info.strip() in ("python", "py"):
            lines = highlight(code, self.look)
        else:
            lines = [[Piece(line, self.look.palette["plain"])] for line in code.split("\n")]
        room = max(width - 2, 1)
        folded = [[gap(2), *part] for line in lines for part in fold(line, room)]
        if not self.look.surface:
            return folded
        padded = ([*line, gap(width - width_of(line))] for line in folded)
        return [restyled(line, f"on {self.look.surface}") for line in padded]

    def _table(self, node: SyntaxTreeNode, width: int) -> list[Line]:
        head, *body = _table_rows(node)
        rows = [[list(self.inline(cell, self.look.strong())) for cell in head]]
        rows += [[list(self.inline(c, self.look.palette["plain"])) for c in row] for row in body]
        header, *others = set_columns(rows, width, wrapped=True)
        rule = [rule_under(line, width, self.look) for line in header[:1]]
        return [*header, *rule, *chain(*others)]


def _markers(node: SyntaxTreeNode, bullet: str) -> list[str]:
    if node.type == "bullet_list":
        return [bullet] * len(node.children)
    first = int(node.attrs.get("start", 1))
    return [f"{first + index}." for index in range(len(node.children))]


def _table_rows(table: SyntaxTreeNode) -> list[list[SyntaxTreeNode]]:
    return [row.children for part in table.children for row in part.children]


def _plain_inline(node: SyntaxTreeNode, quoted: bool = False) -> str:
    return "".join(piece.text for piece in _Setter(Look.of(), quoted=quoted).inline(node, ""))


def _plain_block(node: SyntaxTreeNode, quoted: bool = False) -> str:
    match node.type:
        case "bullet_list" | "ordered_list":
            items = ("\n".join(map(_plain_block, item.children)) for item in node.children)
            marked = zip(_markers(node, "-"), items, strict=True)
            return "\n".join(f"{mark} " + item.replace("\n", "\n  ") for mark, item in marked)
        case "blockquote":
            return "\n\n".join(_plain_block(child, quoted=True) for child in node.children)
        case "fence":
            return node.content.rstrip("\n")
        case "table":
            return "\n".join("; ".join(map(_plain_inline, row)) for row in _table_rows(node))
    return _plain_inline(node, quoted)
