"""A user's file as named columns: which format it has, and which row is its header."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from random import Random

from tutor.classifier import formats
from tutor.classifier.formats import ONE_COLUMN, Row, check_limit, refusal
from tutor.errors import InputError
from tutor.i18n import _

MAX_ROWS = 200_000
MAX_CELLS = 30_000_000
_TEXT_WORDS = """
    text texts abstract abstracts sentence sentences document documents content body message
    messages review reviews comment comments description tweet tweets texte textes resume resumes
    phrase phrases contenu commentaire commentaires avis testo testi riassunto riassunti frase
    frasi documento documenti contenuto messaggio messaggi recensione recensioni commento commenti
    descrizione"""
_LABEL_WORDS = """
    label labels class classes category categories tag tags topic topics target sentiment intent
    speciality specialities specialty specialties etiquette etiquettes classe categorie theme themes
    specialite specialites etichetta etichette classi categoria tema temi argomento argomenti
    specialita"""
TEXT_NAMES, LABEL_NAMES = frozenset(_TEXT_WORDS.split()), frozenset(_LABEL_WORDS.split())
_DELIMITERS = "\t;,|"  # the first wins a tie
_SAMPLE_ROWS = 200
_SAMPLE_CELLS = 2_000
_TITLE_ROWS = 20
_LONGEST_NAME = 5  # words
_LONGEST_LABEL = 40  # characters, on average

OnProgress = Callable[[int], object]  # told how many rows have been read


@dataclass(frozen=True)
class ReadOptions:
    """What the user said of the file. None leaves it to what is evident."""

    text_column: str | None = None
    label_column: str | None = None
    label_separator: str | None = None
    header: bool | None = None
    encoding: str | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Sheet:
    name: str
    delimiter: str  # empty for JSON Lines and workbooks
    header: Row | None
    rows: list[Row]  # all that follow the header, the empty ones too

    @cached_property
    def filled(self) -> list[Row]:
        return [row for row in self.rows if self.holds_data(row)]

    def holds_data(self, row: Row) -> bool:
        """Files joined end to end repeat their header."""
        return any(row.cells) and not (self.header and row.cells == self.header.cells)

    @cached_property
    def columns(self) -> dict[str, int]:
        """Each one's position. A column without a name goes by its number."""
        titles = dict(enumerate(self.header.cells if self.header else ()))
        rows = [self.header, *self.filled] if self.header else self.filled
        used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
        names = [" ".join(titles.get(at, "").split()) or str(n) for n, at in enumerate(used, 1)]
        uses = Counter(map(str.casefold, names))
        return {
            name if uses[name.casefold()] == 1 else f"{name} ({number})": at
            for number, (name, at) in enumerate(zip(names, used, strict=True), 1)
        }

    @cached_property
    def samples(self) -> dict[str, list[str]]:
        """Cells from the whole length of each column, since a file may be sorted by label."""
        filled = ((name, list(filter(None, self.cells(name)))) for name in self.columns)
        return {name: Random(0).sample(x, min(len(x), _SAMPLE_CELLS)) for name, x in filled}

    def cells(self, column: str, rows: Sequence[Row] | None = None) -> list[str]:
        return _cells(self.filled if rows is None else rows, self.columns[column])


def read_sheet(
    path: Path | None,
    options: ReadOptions,
    *,
    prose: bool | None = False,
    most_rows: int | None = None,
    progress: OnProgress = lambda rows: None,
) -> Sheet:
    """With `prose`, each line is a text; with None, so it is unless the file is evidently a table.

    Only the bytes count, and not the name, so that a pipe reads as a file does.
    """
    name = str(path) if path else _("standard input")
    content = formats.read_bytes(path, name)
    if not prose:
        formats.refuse_other_formats(content, name)
    if content.startswith(formats.WORKBOOK):
        delimiter, found = "", formats.workbook_rows(content, name, options.sheet)
    else:
        lines = formats.decode_lines(content, name, options.encoding or "UTF-8")
        delimiter, found = _text_rows(lines, name, options, prose)
    rows = _collect(islice(found, most_rows), name, progress)
    sheet = Sheet(name, delimiter, *((None, rows) if prose else _part_header(rows, options)))
    check_limit(name, len(sheet.filled), MAX_ROWS, _("texts"))
    if not (sheet.filled if prose is False else sheet.rows):
        raise refusal(name, _("it holds no texts."))
    if delimiter and sheet.filled:
        _check_widths(sheet)
    return sheet


def _text_rows(
    lines: list[str], name: str, options: ReadOptions, prose: bool | None
) -> tuple[str, Iterator[Row]]:
    as_prose = (Row.of(number, [line]) for number, line in enumerate(lines, 1))
    first, *next_ones = [*islice(filter(str.strip, lines), 3), ""]
    if prose:
        return ONE_COLUMN, as_prose
    if any(map(formats.json_object, [first, *next_ones])):
        return "", formats.json_rows(lines, name)
    if declared := re.fullmatch(r'(?i)"?sep=(\t|[;,|:])"?[\s;,]*', first):
        return declared[1], formats.delimited_rows(lines, name, declared[1], lines.index(first) + 1)

    def fitness(delimiter: str) -> tuple[int, float, bool]:
        """The header's known names, the share of equally wide rows, and whether it is no prose."""
        rows: list[Row] = []
        with suppress(InputError):  # a wrong delimiter trips on quotes
            found = formats.delimited_rows(lines, name, delimiter)
            rows.extend(islice((row for row in found if any(row.cells)), _SAMPLE_ROWS))
        wide = [row for row in rows if len(row.cells) > 1 or delimiter == ONE_COLUMN]
        if not wide:
            return 0, 0, False
        header = _named_header(rows, options)
        top = header if header and header in wide else wide[0]
        regularity = max(Counter(len(row.cells) for row in wide).values()) / max(len(rows), 2)
        # In a sentence, a comma has a space after it or digits around it.
        tight = delimiter == "\t" or delimiter in re.sub(r".\s|\d,\d|.$", "", lines[top.line - 1])
        return _known_names(top, options) if top is header else 0, regularity, tight

    delimiter = max(_DELIMITERS, key=lambda each: fitness(each)[:2])
    (names, regularity, tight), alone = fitness(delimiter), fitness(ONE_COLUMN)[0]
    likely = tight or prose is False or options.text_column
    if names == 2 or (alone < 2 and likely and (names or regularity > 0.5)):
        return delimiter, formats.delimited_rows(lines, name, delimiter)
    has_header = options.header or alone
    return ONE_COLUMN, formats.delimited_rows(lines, name, ONE_COLUMN) if has_header else as_prose


def _collect(found: Iterable[Row], name: str, progress: OnProgress) -> list[Row]:
    rows, filled, cells = [], 0, 0
    for count, row in enumerate(found, 1):
        rows.append(row)
        filled, cells = filled + any(row.cells), cells + len(row.cells)
        if count % 1000 == 0 or len(row.cells) > formats.MAX_COLUMNS:
            check_limit(name, len(row.cells), formats.MAX_COLUMNS, _("columns"))
            check_limit(name, filled - _TITLE_ROWS, MAX_ROWS, _("texts"))
            check_limit(name, cells, MAX_CELLS, _("cells"))
            progress(count)
    return rows


def _part_header(rows: list[Row], options: ReadOptions) -> tuple[Row | None, list[Row]]:
    """The header, if there is one, and the rows of the table, without any title above it."""
    sample = list(islice((row for row in rows if any(row.cells)), _SAMPLE_ROWS))
    wide = [row for row in sample if sum(map(bool, row.cells)) > 1]
    header = None if options.header is False else _named_header(sample, options)
    header = rows[0] if rows and rows[0].line == 0 else header  # the keys of JSON Lines
    if not header and (full := wide or sample):
        # A title can have two cells too: then it is narrower than the table.
        usual = Counter(_width(row) for row in full).most_common(1)[0][0]
        first = next(row for row in full if _width(row) >= usual)
        guessed = bool(wide) and _is_names(first) and not _recurs(first, sample)
        header = first if (guessed if options.header is None else options.header) else None
    if header:
        rows = [row for row in rows if row.line > header.line]
    while rows and (header or wide) and rows[-1].values in ([""], (), []):
        rows.pop()  # blank lines at the end
    return header, rows


def _named_header(rows: list[Row], options: ReadOptions) -> Row | None:
    named = [row for row in rows[:_TITLE_ROWS] if _known_names(row, options)]
    best = max(named, key=lambda row: (_known_names(row, options), _width(row) > 1), default=None)
    if best is None or _known_names(best, options) == 2:
        return best
    if _width(best) == 1 and 2 * sum(_width(row) > 1 for row in rows) > len(rows):
        return None  # a title
    # Further down, “comment” is a row's label or its whole text, unless a title stands above.
    above = rows[: rows.index(best)]
    titled = all(_width(row) < _width(best) for row in above)
    titled = titled or (len(above) < 3 and best.line > above[-1].line + 1)
    return best if titled and (not above or _is_names(best)) and not _recurs(best, rows) else None


def _known_names(row: Row, options: ReadOptions) -> int:
    names = {plain(cell) for cell in row.cells if len(cell) < 200} - {""}
    asked = {plain(name) for name in (options.text_column, options.label_column) if name}
    if any(not name.isdigit() for name in asked & names):
        return 2
    return bool(names & TEXT_NAMES) + bool(names & LABEL_NAMES)


def _is_names(row: Row) -> bool:
    return all(count_words([c]) <= _LONGEST_NAME and not c.isdigit() for c in row.cells)


def _recurs(row: Row, rows: list[Row]) -> bool:
    """Whether the row shares a label with another one, as no header would."""
    others = [other for other in rows if other.cells != row.cells]
    columns = ((cell, _cells(others, at)) for at, cell in enumerate(row.cells))
    return any(holds_labels([a, *b]) and set(_pieces([a])) & set(_pieces(b)) for a, b in columns)


def _check_widths(sheet: Sheet) -> None:
    """A lone cell, or empty cells past the last column, cannot shift a value to another column."""
    model = sheet.header or next((row for row in sheet.filled if row.cells[1:]), sheet.filled[0])
    for row in sheet.filled:
        found, expected = len(row.cells), len(model.cells)
        if found not in (1, expected) and not _width(row) <= _width(model) <= found:
            problem = _("the number of cells is {a}, and not {b}.", a=found, b=expected)
            advice = _("Add what is missing, or put quotes around a cell that holds the delimiter.")
            raise refusal(sheet.name, f"{problem} {advice}", row.line)


def _width(row: Row) -> int:
    return max((number for number, cell in enumerate(row.cells, 1) if cell), default=0)


def _cells(rows: Iterable[Row], at: int) -> list[str]:
    return [row.cells[at] if at < len(row.cells) else "" for row in rows]


def _pieces(cells: Iterable[str]) -> list[str]:
    return [name for cell in cells for piece in re.split("[|;,]", cell) if (name := plain(piece))]


def plain(name: str) -> str:
    """A name without case, accents, spaces or signs: “ Étiquette(s) ” is “etiquettes”."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFD", name.casefold()))


def holds_labels(cells: Sequence[str]) -> bool:
    """Short values, several of them, that come back."""
    filled = [cell[: 10 * _LONGEST_LABEL] for cell in cells if cell]
    found = _pieces(filled)
    short = sum(map(len, found)) <= _LONGEST_LABEL * len(found)
    return short and 2 <= len(set(found)) <= len(filled) / 2


def count_words(cells: Iterable[str]) -> int:
    """Words that start with a letter, so that numbers and dates weigh nothing."""
    return sum(word[0].isalpha() for cell in cells for word in cell.split())
