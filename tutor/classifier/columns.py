"""Which columns hold the texts and the labels, and which labels a cell holds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from tutor.classifier import sheets
from tutor.classifier.formats import refusal, unclosed_quote
from tutor.classifier.sheets import LABEL_NAMES, TEXT_NAMES, ReadOptions, Sheet, plain
from tutor.errors import InputError
from tutor.i18n import _
from tutor.text import shorten

_CLEAR_LEAD = 3  # the texts have this many times the words of any other column
_ID_NAMES = {"id", "identifier", "identifiant", "identificativo"}
_YES = {"1", "1.0", "1,0", "true", "yes", "x", "vrai", "oui", "vero", "sì"}
_FLAGS = _YES | {"0", "0.0", "0,0", "false", "no", "faux", "non", "falso"}
_LIST = re.compile(r"""(?s)\[[^][]*\]|[\[({]['"].*['"],?[])}]""")  # as Python or JSON prints one


def _unclear(sheet: Sheet, problem: str) -> InputError:
    listed = _("Its columns are {columns}.", columns=quoted(list(sheet.columns), 40))
    return refusal(sheet.name, f"{problem} {listed}")


def quoted(names: Sequence[str], most: int = 8) -> str:
    shown = [_("“{name}”", name=shorten(name, 40)) for name in names[:most]]
    return ", ".join(shown + ["…"] * (len(names) > most))


def text_column(sheet: Sheet, asked: str | None, labels: Collection[str] = ()) -> str:
    if asked or len(sheet.columns) == 1:
        return _find(sheet, asked or "1")
    words = {x: sheets.count_words(cells) for x, cells in sheet.samples.items() if x not in labels}
    named = [name for name in words if plain(name) in TEXT_NAMES]
    named = [name for name in named if words[name]] if len(named) > 1 else named
    most, rival, *_others = [*sorted(words.values(), reverse=True), 0, 0]
    if not named and most > _CLEAR_LEAD * rival:
        named = [x for x in words if words[x] == most and plain(x) not in LABEL_NAMES | _ID_NAMES]
    if len(named) != 1:
        raise _unclear(sheet, _("which column holds the texts? Name it with --text-column."))
    return named[0]


def text_and_label_columns(sheet: Sheet, options: ReadOptions) -> tuple[str, list[str]]:
    if len(sheet.columns) < 2:
        problem = _("it reads as a single column. Put a tab or a comma between text and labels.")
        raise refusal(sheet.name, problem)
    text, asked = options.text_column and _find(sheet, options.text_column), options.label_column
    labels = _find_all(sheet, asked) if asked else _evident_labels(sheet, text)
    text = text_column(sheet, text, labels)
    labels = labels or _evident_labels(sheet, text)
    if not labels or text in labels:
        problem = _("which other column holds the labels? Give --label-column A, or A,B or A..D.")
        raise _unclear(sheet, problem)
    return text, labels


def _evident_labels(sheet: Sheet, text: str | None) -> list[str]:
    names = [name for name in sheet.columns if name != text]
    flags = [name for name in flag_columns(sheet) if name != text]
    if named := [name for name in names if plain(name) in LABEL_NAMES]:
        return named if len(named) == 1 and not (named[0] in flags and len(flags) > 2) else []
    names = [name for name in names if plain(name) not in TEXT_NAMES and name not in flags]
    others = [name for name in names if sheets.holds_labels(sheet.samples[name])]
    return flags if not others else others if len(others + flags) == 1 else []


def flag_columns(sheet: Sheet) -> list[str]:
    """Those that hold yes and no, but for a few slips, which `flagged_labels` points out."""
    flags = {x: sum(cell.lower() in _FLAGS for cell in cells) for x, cells in sheet.samples.items()}
    return [name for name, count in flags.items() if count > 0.9 * len(sheet.samples[name])]


def _find(sheet: Sheet, asked: str) -> str:
    alike = [name for name in sheet.columns if plain(name) == plain(asked)]
    numbered = [name for number, name in enumerate(sheet.columns, 1) if str(number) == asked]
    if len(found := [asked] if asked in sheet.columns else alike or numbered) != 1:
        raise _unclear(sheet, _("it has no column {name}.", name=quoted([asked])))
    return found[0]


def _find_all(sheet: Sheet, asked: str) -> list[str]:
    names, found = list(sheet.columns), set[int]()
    for part in [asked] if asked in names else asked.split(","):
        ends = [names.index(_find(sheet, x)) for x in part.split("..", 0 if part in names else 1)]
        found.update(range(min(ends), max(ends) + 1))
    return [names[at] for at in sorted(found)]


def flagged_labels(sheet: Sheet, columns: list[str]) -> Iterator[tuple[str, ...] | None]:
    """Each row's labels. All zeros say that none applies; all empty, that nobody has looked."""
    names = {sheet.columns[column]: _tidy(column) for column in columns}
    for row in sheet.filled:
        cells = {at: cell.lower() for at, cell in enumerate(row.cells) if cell and at in names}
        if odd := sorted(set(cells.values()) - _FLAGS):
            raise refusal(sheet.name, _("{cell} is neither 0 nor 1.", cell=quoted(odd)), row.line)
        yield tuple(sorted({names[at] for at in cells if cells[at] in _YES})) if cells else None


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
    for cell, (file, line) in places.items():
        if re.match(r"""\[?\{['"][^:]*:""", cell):
            raise refusal(file, _("labels must be names or lists of names, not objects."), line)
    cells = [cell for cell in places if not _LIST.fullmatch(cell)]
    signs = [sign for sign in "|;," if any(sign in cell for cell in cells)]
    if signs == ["|"] or (len(signs) == 1 and _parts_labels(signs[0], cells)):
        return signs[0]
    doubts = [(sign, cell) for sign in signs[-1:] for cell in cells if sign in cell]
    for sign, cell in doubts or ((x, cell) for x in "/+& " for cell in _joined(x, cells)):
        problem = _("{cell} could be one label or several.", cell=quoted([cell]))
        advice = _("--label-separator '{sign}' splits it; with '|', only “|” splits.", sign=sign)
        raise refusal(places[cell][0], f"{problem} {advice}", places[cell][1])
    return "|"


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
