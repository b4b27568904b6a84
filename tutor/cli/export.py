"""`tutor export`: revision notes as Markdown, printed or written to a file."""

from argparse import Namespace

from tutor.cli.shared import open_progress, read_catalogue
from tutor.i18n import _
from tutor.notes import revision_notes, write_notes
from tutor.text import inert


def run(args: Namespace) -> int:
    if args.project is not None:
        from tutor.cli.project import export_best

        return export_best(args)
    notes = revision_notes(read_catalogue(args), open_progress())
    if args.file:
        write_notes(args.file, notes)
        print(inert(_("Your notes are in {path}.", path=args.file)))
    else:
        print(notes, end="")
    return 0
