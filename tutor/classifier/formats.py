"""From a file's bytes to rows of cells: delimited text, JSON Lines or a workbook."""

import csv
import io
import json
import re
import sys
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from tutor.errors import InputError, cannot_read
from tutor.i18n import _

MAX_BYTES = 200_000_000
MAX_LINES = 5_000_000  # spreadsheets sometimes save a million empty rows
MAX_CHARACTERS = 1_000_000  # in a line or a cell
MAX_COLUMNS = 1_000
ONE_COLUMN = "\0"  # a delimiter that no text holds
WORKBOOK = b"PK\3\4"
OTHER_FORMATS = {
    "fastText": rb"__label__[^\s,;]+ ",
    "ARFF": rb"(?i)(%.*\s+){0,200}+@relation ",
    "JSON": rb'\[\s*\{\s*"|\{\s*\n\s*"',
    "XML": rb"<\?xml",
    "Parquet": rb"PAR1\x15",
    "Excel 97 (.xls)": rb"\xd0\xcf\x11\xe0",
    "OpenDocument": rb"(?s)PK\x03\x04.{26}mimetype",
    "gzip": rb"\x1f\x8b",
}


class Row(NamedTuple):
    line: int  # where it starts, from 1
    cells: list[str]  # as text, without stray spaces
    values: Sequence[Any]  # as they were stored, to be written back

    @classmethod
    def of(cls, line: int, values: Sequence[Any]) -> "Row":
        return cls(line, [unicodedata.normalize("NFC", as_text(x)).strip() for x in values], values)


def as_text(value: object) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else str(value)


def refusal(file: object, problem: str, line: int = 0) -> InputError:
    place = _("{file}, line {line}", file=file, line=line) if line else file
    return InputError(_("{place}: {problem}", place=place, problem=problem))


def check_limit(name: str, count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise refusal(name, _("it is over the limit of {limit:,} {unit}.", limit=limit, unit=unit))


def read_bytes(path: Path | None, name: str) -> bytes:
    """None is standard input."""
    try:
        check_limit(name, path.stat().st_size if path else 0, MAX_BYTES, _("bytes"))
        with path.open("rb") if path else nullcontext(sys.stdin.buffer) as stream:
            content = stream.read(MAX_BYTES + 1)  # a pipe has no size until it is read
    except OSError as error:
        raise cannot_read(name, error.strerror) from error
    check_limit(name, len(content), MAX_BYTES, _("bytes"))
    return content


def refuse_other_formats(content: bytes, name: str) -> None:
    for kind, start in OTHER_FORMATS.items():
        if re.match(start, content[:20_000].removeprefix(b"\xef\xbb\xbf").lstrip()):
            advice = _("the {kind} format is not read. Use CSV, JSON Lines or xlsx.", kind=kind)
            raise refusal(name, advice)


def decode_lines(content: bytes, name: str, encoding: str) -> list[str]:
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        text = content[: error.start].decode("latin-1") + "\0"  # refused below, with its line
    except (LookupError, ValueError) as error:
        raise InputError(_("“{name}” is not a known encoding.", name=encoding)) from error
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    if "\0" in text:  # UTF-16 can pass for UTF-8 full of zeros
        problem = _("this is not {name} text. Name its encoding", name=encoding)
        line = text.count("\n", 0, text.index("\0")) + 1
        raise refusal(name, f"{problem} (--encoding windows-1252, --encoding utf-16…).", line)
    check_limit(name, text.count("\n"), MAX_LINES, _("lines"))
    lines = text.removesuffix("\n").split("\n") if text else []
    check_limit(name, max(map(len, lines), default=0), MAX_CHARACTERS, _("characters in a line"))
    return lines


def delimited_rows(lines: list[str], name: str, delimiter: str, start: int = 0) -> Iterator[Row]:
    """A stray quote never swallows the rows after it."""
    csv.field_size_limit(MAX_CHARACTERS)
    while start < len(lines):
        cells, length = lines[start].split(delimiter), 1
        if '"' in lines[start]:
            cells, length = _quoted(lines, name, delimiter, start) or (cells, length)
        yield Row.of(start + 1, cells)
        start += length


def _quoted(lines: list[str], name: str, delimiter: str, at: int) -> tuple[list[str], int] | None:
    """The cells and the lines they span, or None where quotes are text: scripts write TSV so."""
    with suppress(csv.Error):  # the usual case: a line that is sound by itself
        return next(
            csv.reader([lines[at]], delimiter=delimiter, skipinitialspace=True, strict=True)
        ), 1
    rest = (lines[number] + "\n" for number in range(at, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True)
    try:
        cells = next(reader)
        span = lines[at : at + reader.line_num]
        # Strictly, but for any space around the quotes.
        next(csv.reader(["\n".join(span).replace(" ", "")], delimiter=delimiter, strict=True))
    except csv.Error:
        if delimiter in ("\t", ONE_COLUMN):
            return None
        cells = next(csv.reader([lines[at] + "\n"], delimiter=delimiter, skipinitialspace=True))
        if cells[-1].endswith("\n"):
            raise unclosed_quote(name, at + 1) from None
        return cells, 1
    whole_rows = all(line.count("\t") == len(cells) - 1 for line in span if line)
    return None if delimiter == "\t" and len(span) > 1 and whole_rows else (cells, len(span))


def unclosed_quote(name: str, line: int) -> InputError:
    return refusal(name, _('a quote (") is not closed where its cell ends. Close it.'), line)


def json_object(line: str) -> dict[str, Any] | None:
    try:
        found = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return found if isinstance(found, dict) else None


def json_rows(lines: list[str], name: str) -> Iterator[Row]:
    """The first row, at line 0, is the header. It gains each key as that is met."""
    keys: list[str] = []
    yield Row(0, keys, keys)
    for number, line in enumerate(lines, 1):
        if (record := json_object(line) if line.strip() else {}) is None:
            raise refusal(name, _("this is not one whole JSON object."), number)
        keys[:] = dict.fromkeys([*keys, *record])
        yield Row.of(number, [record.get(key) for key in keys] if line.strip() else [])


def workbook_rows(content: bytes, name: str, wanted: str | None) -> Iterator[Row]:
    import openpyxl

    warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which are not read
    try:
        unpacked = sum(part.file_size for part in ZipFile(io.BytesIO(content)).infolist())
        check_limit(name, unpacked, MAX_BYTES, _("bytes"))
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheets = {sheet.title: sheet for sheet in book.worksheets}
        for sheet in sheets.values():
            sheet.reset_dimensions()  # some programs write wrong ones
        filled = [title for title, sheet in sheets.items() if any(map(any, sheet.values))]
        if wanted not in filled and (wanted or len(filled) > 1):
            raise refusal(name, _("name a sheet with --sheet: {names}.", names=", ".join(filled)))
        for number, values in enumerate(sheets[wanted or filled[0]].values if filled else (), 1):
            check_limit(name, number, MAX_LINES, _("lines"))
            yield Row.of(number, values)
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise cannot_read(name, _("it is a zip archive, but not a sound xlsx file")) from error
