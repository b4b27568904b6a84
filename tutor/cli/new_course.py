"""`tutor new-course`: a small working course to start from."""

import shlex
from argparse import Namespace

from tutor.cli.shared import read_courses
from tutor.errors import InputError, cannot_write
from tutor.i18n import _
from tutor.paths import PACKAGE
from tutor.text import inert

TEMPLATE = PACKAGE / "course" / "template"


def run(args: Namespace) -> int:
    folder = args.folder
    original = read_courses(args).course(args.original).folder if args.original else TEMPLATE
    try:
        if folder.exists() and any(folder.iterdir()):
            raise InputError(_("{folder} is not empty. Name a new folder.", folder=folder))
        for source in sorted(original.rglob("*")):
            if source.is_file() and source.suffix != ".pyc":
                # Contents only: the installation's own files may be read-only.
                target = folder / source.relative_to(original)
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(source.read_bytes())
    except OSError as error:
        raise cannot_write(folder, error.strerror) from error
    message = _(
        "The course is written. Run it with “tutor --course {folder}”, and check it with "
        "“tutor verify {folder}”. A course is code: it runs with the rights of whoever opens it.",
        folder=shlex.quote(str(folder)),
    )
    print(inert(message))
    return 0
