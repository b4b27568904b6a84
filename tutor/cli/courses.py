"""`tutor courses`: outside courses that stand beside the built-in ones."""

from argparse import Namespace
from pathlib import Path

from tutor.cli.shared import read_catalogue
from tutor.course import added
from tutor.course.catalogue import Catalogue, course_folders
from tutor.errors import InputError
from tutor.i18n import _
from tutor.text import inert


def run(args: Namespace) -> int:
    if args.action == "add":
        print(inert(_add(args.folder)))
    elif args.action == "remove":
        print(inert(_remove(args.name)))
    else:
        for course in read_catalogue(args).courses:
            print(inert(f"{course.id:<14} {course.folder}"))
    return 0


def _add(named: Path) -> str:
    [folder] = course_folders(named)
    [course] = Catalogue.read([folder]).courses
    others = [each for each in course_folders() if each != folder]
    if any(each.name == folder.name for each in others):
        raise InputError(_("There is already a course “{name}”.", name=folder.name))
    added.keep([*(each for each in added.by_user() if each != folder), folder])
    return _(
        "“{title}” is on the home screen. A course is code: whoever can write to {folder} can "
        "run anything as you.",
        title=course.title,
        folder=folder,
    )


def _remove(name: str) -> str:
    folders = added.by_user()
    kept = [each for each in folders if name != each.name and Path(name).resolve() != each]
    if kept == folders:
        raise InputError(_("“{name}” is not a course that you added.", name=name))
    added.keep(kept)
    return _("The course is removed. Its folder and your progress are kept.")
