"""Which columns hold the texts and the labels, and which labels a cell holds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence

from tutor.classifier.formats import at_line, unclosed_quote
from tutor.classifier.sheets import (
    LABEL_NAMES,
    TEXT_NAMES,
    ReadOptions,
    Sheet,
    count_words,
    holds_labels,
    plain,
)
from tutor.errors import InputError
from tutor.i18n import _
from tutor.text import shorten

_SAMPLE_ROWS = 2_000
_CLEAR_LEAD = 3  # the texts have this many times the words of any other column
_YES = {"1", "1.0", "1,0", "true", "yes", "x", "vrai", "oui", "vero", "sì"}
_NO = {"0", "0.0", "0,0", "false", "no", "faux", "non", "falso", ""}
_LIST = re.compile(
    r"""\[[^][]*\]|[\[({]['"].*['"],?[])}]""", re.DOTALL
)  # as Python or JSON print one


class UnclearColumns(InputError):
    def __init__(self, problem: str, sheet: Sheet) -> None:
        listed = quoted(list(sheet.columns), 40)
        super().__init__(_("{problem} Its columns are {columns}.", problem=problem, columns=listed))


def quoted(names: Sequence[str], most: int = 8) -> str:
    shown = [_("“{name}”", name=shorten(name, 40)) for name in names[:most]]
    return ", ".join(shown + ["…"] * (len(names) > most))


def text_column(sheet: Sheet, asked: str | None, labels: Collection[str] = ()) -> str:
    if asked:
        return _find(sheet, asked)
    if len(sheet.columns) == 1:
        return next(iter(sheet.columns))
    words = {
        name: count_words(_sample(sheet, name)) for name in sheet.columns if name not in labels
    }
    named = [name for name in words if plain(name) in TEXT_NAMES]
    named = [name for name in named if words[name]] if len(named) > 1 else named
    most, rival, *_others = [*sorted(words.values(), reverse=True), 0, 0]
    if not named and most > _CLEAR_LEAD * rival:
        named = [
            name for name in words if words[name] == most and not plain(name).startswith("identif")
        ]
    if len(named) == 1:
        return named[0]
    problem = _(
        "It is not clear which column of {file} holds the texts: name it with --text-column.",
        file=sheet.name,
    )
    raise UnclearColumns(problem, sheet)


def text_and_label_columns(sheet: Sheet, options: ReadOptions) -> tuple[str, list[str]]:
    if len(sheet.columns) < 2:
        raise InputError(
            _(
                "{file} reads as a single column. It needs one of texts and one of labels, with "
                "a tab, a semicolon or a comma between them on every row.",
                file=sheet.name,
            )
        )
    text = options.text_column and _find(sheet, options.text_column)
    labels = (
        _find_all(sheet, options.label_column)
        if options.label_column
        else _evident_labels(sheet, text)
    )
    text = text_column(sheet, text, labels)
    labels = labels or _evident_labels(sheet, text)
    if not labels or text in labels:
        problem = _(
            "It is not clear which column of {file} holds the labels: name it with --label-column, "
            "or several as A,B,C or A..C. It cannot be the column of texts.",
            file=sheet.name,
        )
        raise UnclearColumns(problem, sheet)
    return text, labels


def _evident_labels(sheet: Sheet, text: str | None) -> list[str]:
    names = [name for name in sheet.columns if name != text]
    flags = [name for name in flag_columns(sheet) if name != text]
    if named := [name for name in names if plain(name) in LABEL_NAMES]:
        return named if len(named) == 1 and not (named[0] in flags and len(flags) > 2) else []
    names = [name for name in names if plain(name) not in TEXT_NAMES and name not in flags]
    others = [name for name in names if holds_labels(_sample(sheet, name))]
    return flags if not others else others if len(others + flags) == 1 else []


def flag_columns(sheet: Sheet) -> list[str]:
    """Those that hold only yes and no."""
    values = {name: set(map(str.lower, _sample(sheet, name))) for name in sheet.columns}
    return [name for name, found in values.items() if any(found) and found <= _YES | _NO]


def _sample(sheet: Sheet, name: str) -> list[str]:
    """Cells from the whole length of a column, since a file may be sorted by label."""
    cells = list(filter(None, sheet.cells(name)))
    return cells[:: len(cells) // _SAMPLE_ROWS + 1]


def _find(sheet: Sheet, asked: str) -> str:
    alike = [name for name in sheet.columns if plain(name) == plain(asked)]
    numbered = [name for number, name in enumerate(sheet.columns, 1) if str(number) == asked]
    if len(found := [asked] if asked in sheet.columns else alike or numbered) == 1:
        return found[0]
    raise UnclearColumns(_("{file} has no column “{name}”.", file=sheet.name, name=asked), sheet)


def _find_all(sheet: Sheet, asked: str) -> list[str]:
    names, found = list(sheet.columns), set[int]()
    for part in [asked] if asked in names else asked.split(","):
        ends = [
            names.index(_find(sheet, end))
            for end in ([part] if part in names else part.split(".."))
        ]
        found.update(range(min(ends), max(ends) + 1))
    return [names[at] for at in sorted(found)]


def flagged_labels(sheet: Sheet, columns: list[str]) -> list[tuple[str, ...] | None]:
    """Each row's labels. All zeros say that none applies; all empty, that nobody has looked."""
    names = {sheet.columns[column]: _tidy(column) for column in columns}
    found: list[tuple[str, ...] | None] = []
    for row in sheet.filled:
        cells = [
            (names[at], cell.lower()) for at, cell in enumerate(row.cells) if at in names and cell
        ]
        if odd := [cell for _name, cell in cells if cell not in _YES and cell not in _NO]:
            raise at_line(
                sheet.name, row.line, _("{cell} is neither 0 nor 1.", cell=quoted(odd, 1))
            )
        found.append(
            tuple(sorted({name for name, cell in cells if cell in _YES})) if cells else None
        )
    return found


def split_labels(cell: str, separator: str) -> tuple[str, ...]:
    """A line break always parts two labels."""
    if _LIST.fullmatch(cell):
        found = ["".join(x) for x in re.findall(r""""((?:\\.|[^"])*)"|'([^']*)'""", cell)]
        found = found or re.split(r",|(?<=\d)\s+(?=\d)", cell[1:-1])
    else:
        found = cell.replace(separator, "\n").split("\n")
    return tuple(sorted(set(map(_tidy, found)) - {""}))


def _tidy(label: str) -> str:
    """One spelling for “Sci  Fi”, “sci fi.” and the same in full-width letters."""
    return " ".join(unicodedata.normalize("NFKC", label).lower().split()).rstrip(". ")


def find_separator(places: dict[str, tuple[str, int]]) -> str:
    """`places` gives the file and line of each different cell of labels."""
    if nested := next((cell for cell in places if re.match(r"""\[?\{['"][^:]*:""", cell)), None):
        raise at_line(*places[nested], _("labels must be names or lists of names, not objects."))
    cells = [cell for cell in places if not _LIST.fullmatch(cell)]
    signs = [sign for sign in "|;," if any(sign in cell for cell in cells)]
    if signs == ["|"] or (len(signs) == 1 and _parts_labels(signs[0], cells)):
        return signs[0]
    doubts = [(sign, cell) for sign in signs[-1:] for cell in cells if sign in cell]
    doubts += [(sign, cell) for sign in "/+& " for cell in _joined(sign, cells)]
    if not doubts:
        return "|"
    sign, cell = doubts[0]
    problem = _(
        "{cell} could be one label or several. --label-separator '{sign}' splits it, and "
        "--label-separator '|' splits only at “|”.",
        cell=quoted([cell]),
        sign=sign,
    )
    raise at_line(*places[cell], problem)


def _parts_labels(sign: str, cells: list[str]) -> bool:
    """Whether what the sign joins is also met apart, unlike the halves of “food, drink”."""
    if all(re.fullmatch(r"-?\d+,\d+", cell) for cell in cells if sign in cell):
        return False  # or a decimal comma
    sets = {split_labels(cell, sign) for cell in cells}
    uses = Counter(label for labels in sets for label in labels)
    apart = [any(uses[label] > 1 for label in labels) for labels in sets if len(labels) > 1]
    return 2 * sum(apart) >= len(apart)


def _joined(sign: str, cells: list[str]) -> list[str]:
    """Cells made of other labels, or of a few parts in many blends. “Very good” is neither."""
    parts = {cell: set(split_labels(cell, sign)) for cell in cells if "\n" not in cell}
    alone = {name for names in parts.values() if len(names) == 1 for name in names}
    blended = len(set(map(frozenset, parts.values()))) >= 2 * len(set().union(*parts.values()))
    return [cell for cell, names in parts.items() if len(names) > 1 and (blended or names <= alone)]


def check_no_row_is_swallowed(sheet: Sheet, text: str, label: str) -> None:
    """Two stray quotes make valid CSV: one text that holds whole rows, labels and all."""
    known, at = set(sheet.cells(label)) - {""}, sheet.columns[label]
    for row, cell in zip(sheet.filled, sheet.cells(text), strict=True):
        if sheet.delimiter and "\n" in cell and at < (width := len(row.cells)):
            lines = filter(None, sheet.delimiter.join(row.cells).split("\n"))
            place = at - width * (at > sheet.columns[text])  # the text may hold delimiters
            inner = (line.split(sheet.delimiter) for line in lines)
            if all(len(cells) >= width and cells[place] in known for cells in inner):
                raise unclosed_quote(sheet.name, row.line)
