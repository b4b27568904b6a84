"""Cuts a prose file at its headings. What the parts mean is for `prose` to say."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from msgspec import Struct, field

from tutor.course.model import AuthorError
from tutor.i18n import _

_FENCE_OR_HEADING = re.compile(r"\n(?:```|(#{1,3}) +(.*\S).*)")
_ENTRY = re.compile(r"- +(.+?)[ \u00a0]?: +(.*)", re.DOTALL)


class Section(Struct):
    path: Path
    line: int
    heading: str
    body: str  # from the end of the heading's line
    children: list["Section"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.body.strip()

    @property
    def lines(self) -> list[str]:
        return self.body.split("\n")[1:]

    def error(self, problem: str, offset: int = 0) -> AuthorError:
        return AuthorError(self.path, self.line + offset, problem)

    def entries(self) -> dict[str, str]:
        """Read the section as a list of `- key: text`; indented lines continue an entry."""
        entries: dict[str, str] = {}
        key = ""
        for offset, line in enumerate(self.lines, 1):
            if entry := _ENTRY.fullmatch(line):
                key = entry[1]
                if key in entries:
                    raise self.error(_("“{key}” appears twice.", key=key), offset)
                entries[key] = entry[2].strip()
            elif key and line.startswith(" ") and line.strip():
                entries[key] += " " + line.strip()
            elif line.strip():
                raise self.error(_("Expected an entry: “- name: text”."), offset)
        return entries


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise AuthorError(path, 1, error.strerror or str(error)) from error
    except UnicodeDecodeError as error:
        raise AuthorError(
            path, 1, _("{path} is not UTF-8. Save it as UTF-8.", path=path.name)
        ) from error


def read_sections(path: Path) -> Section:
    """The `# title` section, with its `##` sections as children, and their `###` sections."""
    text = "\n" + read_text(path)
    headings = list(_headings(text))
    if not headings or text[: headings[0].start()].strip():
        raise AuthorError(path, 1, _("The file must start with “# Title”."))
    trail: list[Section] = []
    line = text.count("\n", 0, headings[0].end())
    for heading, following in zip_longest(headings, headings[1:]):
        depth = len(heading[1]) - 1
        if depth > len(trail) or (trail and not depth):
            raise AuthorError(path, line, _("Headings go: one “#”, then “##”, then “###”."))
        body = text[heading.end() : following and following.start()]
        section = Section(path, line, heading[2], body)
        if depth:
            trail[depth - 1].children.append(section)
        trail[depth:] = [section]
        line += body.count("\n") + 1
    return trail[0]


def _headings(text: str) -> Iterator[re.Match[str]]:
    in_code = False
    for found in _FENCE_OR_HEADING.finditer(text):
        in_code ^= not found[1]
        if found[1] and not in_code:
            yield found
