"""Writes a user's table back, with a column of predicted labels."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from tutor.classifier.formats import as_text
from tutor.classifier.sheets import Sheet
from tutor.errors import InputError
from tutor.i18n import _
from tutor.user_files import check_destination, inert_cell, write_file

COLUMN = "predicted_labels"
_NUMBER = re.compile(r"[-+]?[\d.,]+")
_LONGEST_XLSX_CELL = 32_767
_MOST_XLSX_ROWS = 1_048_576

Rows = list[list[Any]]


def check_output(path: Path, source: Path | None) -> None:
    if path.suffix.lower() not in (".csv", ".tsv", ".jsonl", ".xlsx"):
        raise InputError(_("The name given to --output must end in .csv, .tsv, .jsonl or .xlsx."))
    check_destination(path, _overwrite_refusal)
    with suppress(OSError):
        if source and path.samefile(source):
            raise InputError(_("--output cannot replace the file that is being labelled."))


def _overwrite_refusal(old: bytes) -> str:
    """Only an earlier output may be replaced."""
    start = old.partition(b"\n")[0]
    with suppress(BadZipFile, KeyError), ZipFile(io.BytesIO(old)).open("docProps/core.xml") as part:
        start = part.read(10_000)
    return "" if COLUMN.encode() in start else _("It holds no predictions: choose another name.")


def write_labelled(path: Path, sheet: Sheet, labels: Iterable[Sequence[str]]) -> None:
    """`labels` has an entry for each of the sheet's rows."""
    titles = dict(enumerate(sheet.header.cells)) if sheet.header else {}
    columns = sheet.columns if sheet.header or len(sheet.columns) > 1 else {"text": 0}
    names = [titles.get(at) or name for name, at in columns.items()]
    candidates = (COLUMN if number == 1 else f"{COLUMN}_{number}" for number in count(1))
    added = next(name for name in candidates if name not in names)
    kind = path.suffix.lower()
    rows = [
        [row.values[at] if at < len(row.values) else None for at in columns.values()]
        + [list(given) if kind == ".jsonl" else "|".join(given)]
        for row, given in zip(sheet.rows, labels, strict=True)
    ]
    if kind == ".jsonl":
        content = _json_lines([*columns, added], rows)
    elif kind == ".xlsx":
        content = _workbook([[*names, added], *rows])
    else:
        delimiter = "\t" if kind == ".tsv" else ";" if sheet.delimiter == ";" else ","
        content = _delimited([[*names, added], *rows], delimiter)
    write_file(path, content, _overwrite_refusal)


def _json_lines(keys: list[str], rows: Rows) -> bytes:
    records = (dict(zip(keys, row, strict=True)) for row in rows)
    lines = (json.dumps(record, ensure_ascii=False, default=str) + "\n" for record in records)
    return "".join(lines).encode(errors="backslashreplace")


def _delimited(rows: Rows, delimiter: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(
        [cell if _NUMBER.fullmatch(cell) else inert_cell(cell) for cell in map(as_text, row)]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig", "replace")  # without the BOM, Excel garbles accents


def _workbook(rows: Rows) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    longest = max(len(as_text(value)) for row in rows for value in row)
    if longest > _LONGEST_XLSX_CELL or len(rows) > _MOST_XLSX_ROWS:
        raise InputError(_("This table does not fit in an xlsx file. Write it as .csv instead."))
    book = Workbook(write_only=True)
    book.properties.keywords = COLUMN  # how an earlier output is recognised
    page = book.create_sheet()

    def cell(value: Any) -> Any:
        if not isinstance(value, str | list | dict):
            return value
        in_xml = re.sub(
            "[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", as_text(value)
        )
        text = WriteOnlyCell(page, in_xml)
        text.data_type = "s"  # never a formula
        return text

    for row in rows:
        page.append(list(map(cell, row)))
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
