"""`tutor predict`: labels new texts with a saved model, one result for each row."""

import json
from argparse import Namespace

from tutor.classifier.columns import quoted, text_column
from tutor.classifier.formats import ONE_COLUMN
from tutor.classifier.linear import LinearModel
from tutor.classifier.output import check_output, write_labelled
from tutor.classifier.saving import load
from tutor.classifier.sheets import ReadOptions, Sheet, read_sheet
from tutor.cli.shared import warn
from tutor.i18n import _, ngettext
from tutor.text import inert, inert_line, shorten

_EXCERPT = 60


def run(args: Namespace) -> int:
    model = load(args.model)
    if args.output:
        check_output(args.output, args.file)
    if model.synthetic:
        warn(_("This model learned from synthetic data. “tutor data get” downloads the real one."))
    options = ReadOptions(args.text_column, None, None, args.header, args.encoding, args.sheet)
    sheet = read_sheet(args.file, options, prose=args.lines or None)
    given = []
    for row, text in enumerate(_texts(sheet, args), 1):
        labels, probabilities = _answer(model, text)
        given.append(labels)
        if args.json:
            answer = {"row": row, "text": text, "labels": labels, "probabilities": probabilities}
            print(json.dumps(answer))
        elif not args.output:
            print(
                inert_line("|".join(labels)) or "-", shorten(inert_line(text), _EXCERPT), sep="\t"
            )
    if args.output:
        write_labelled(args.output, sheet, given)
        if not args.json:
            wrote = ngettext(
                "Wrote {n:,} row to {file}.",
                "Wrote {n:,} rows to {file}.",
                len(given),
                file=args.output,
            )
            print(inert(wrote))
    return 0


def _texts(sheet: Sheet, args: Namespace) -> list[str]:
    """Says how the input was taken, unless nothing was left to guess."""
    if not sheet.columns:
        return [""] * len(sheet.rows)
    column = text_column(sheet, args.text_column)
    if sheet.header:
        warn(_("The texts are in the column named {column}.", column=quoted([column])))
    elif sheet.delimiter != ONE_COLUMN:
        warn(
            _(
                "The texts are in column {column}, the first row included. If it is a header, "
                "add --header; if this is not a table, --lines.",
                column=column,
            )
        )
    elif len(sheet.rows) > 1 and not args.lines and args.header is None:
        warn(
            _(
                "Each line is a text, the first included. If {line} is a header, add --header.",
                line=quoted(sheet.filled[0].cells),
            )
        )
    cells = zip(sheet.rows, sheet.cells(column, sheet.rows), strict=True)
    return [text if sheet.holds_data(row) else "" for row, text in cells]


def _answer(model: LinearModel, text: str) -> tuple[list[str], dict[str, float]]:
    """The labels given, likeliest first, and every label's probability."""
    if not text:
        return [], {}
    scores = model.scores([text])
    given, probabilities = model.decide(scores)[0], model.probabilities(scores)[0]
    labels = [model.labels[label] for label in (-scores[0]).argsort() if given[label]]
    return labels, dict(zip(model.labels, probabilities.tolist(), strict=True))
