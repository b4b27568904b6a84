"""The drawables that are made of words: notes, readouts and passages."""

from collections.abc import Iterator
from itertools import islice

from rich.cells import cell_len

from tutor.drawing.lines import (
    Line,
    Need,
    Piece,
    align,
    clean,
    clean_lines,
    cut,
    flow,
    gap,
    heading,
    paragraph,
    width_of,
    wrap,
)
from tutor.drawing.look import Look
from tutor.kit.drawables import Note, Passage, Readout

_MOST_ROWS = 80  # more than a screen holds, so that a pasted book is never wrapped whole


def draw_note(note: Note, width: int, look: Look) -> list[Line]:
    return paragraph(note.text, width, look.palette[note.tone])


def draw_readout(readout: Readout, width: int, look: Look) -> list[Line]:
    items = [
        [Piece(clean(name) + " ", look.palette["muted"]), Piece(clean(value), look.strong())]
        for name, value in readout.values.items()
    ]
    return min((flow(items, width, between) for between in (4, 2)), key=len)


def measure(passage: Passage, width: int, look: Look) -> Need:
    title = len(heading(passage.title, width, look))
    rows = [len(row) for row in islice(_rows(passage, width, look), _MOST_ROWS)]
    return Need(title + sum(rows[:1]), title + sum(rows[:3]), title + sum(rows))


def draw(passage: Passage, width: int, height: int, look: Look) -> list[Line]:
    lines = heading(passage.title, width, look)
    last = None
    for row in _rows(passage, width, look):
        if last is not None and len(lines) + len(row) > height:
            ending = [*lines[last], Piece(" …", look.palette["muted"])]
            lines[last] = cut(ending, width, excerpt=True)
            break
        last = len(lines)
        lines += row
    return lines


def _rows(passage: Passage, width: int, look: Look) -> Iterator[list[Line]]:
    """Each row is a line of text, with a line of glosses if there are any."""
    if not any(span.gloss for span in passage.spans):
        pieces = (Piece(clean_lines(span.text), look.marked(span.tone)) for span in passage.spans)
        yield from ([line] for line in wrap(pieces, width))
        return
    words: Line = []
    glosses: Line = []
    for span in passage.spans:
        text, gloss = clean(span.text).strip(), clean(span.gloss)
        size = min(max(cell_len(text), cell_len(gloss)), width)
        if words and width_of(words) + 1 + size > width:
            yield [words, glosses]
            words, glosses = [], []
        space = gap(1 if words else 0)
        ink = look.palette["muted" if span.tone == "plain" else span.tone]
        word = cut([Piece(text, look.marked(span.tone))], size, excerpt=True)
        words += [space, *align(word, size)]
        glosses += [space, *align([Piece(gloss, ink)], size)]
    yield [words, glosses]
