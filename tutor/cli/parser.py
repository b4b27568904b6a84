"""Every command and option."""

import re
from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, HelpFormatter, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from tutor import __version__
from tutor.i18n import LANGUAGES, N_, _


def _add_shared(parser: ArgumentParser, default: object) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, default=default, help=_("the language"))
    parser.add_argument(
        "--course",
        type=Path,
        action="append",
        dest=f"course of {parser.prog}",  # a command's would replace those given before its name
        default=SUPPRESS,
        metavar="FOLDER",
        help=_("use the course in FOLDER; a course is code, so name only one that you trust"),
    )


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON, for scripts"))


def named_language(argv: Sequence[str] | None) -> str | None:
    """Read ahead of the other arguments, so that their help and errors are in it too."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?")
    code = parser.parse_known_args(argv)[0].lang
    return code if code in LANGUAGES else None


# Python ships no translation of argparse's own words.
_HEADINGS = {"options": N_("options"), "positional arguments": N_("arguments")}
_ERRORS = {
    r"the following arguments are required: (?P<names>.*)": N_(
        "these arguments are missing: {names}"
    ),
    r"unrecognized arguments: (?P<names>.*)": N_("these arguments are unknown: {names}"),
    r"expected one argument": N_("a value is missing"),
    r"invalid int value: (?P<value>.*)": N_("{value} is not a whole number"),
    r"invalid choice: (?P<value>.*) \(choose from (?P<choices>.*)\)": N_(
        "{value} is not one of {choices}"
    ),
}


class _Formatter(HelpFormatter):
    def add_usage(
        self, usage: str | None, actions: Any, groups: Any, prefix: str | None = None
    ) -> None:
        super().add_usage(usage, actions, groups, _("usage: ") if prefix is None else prefix)

    def start_section(self, heading: str | None) -> None:
        super().start_section(_(_HEADINGS[heading]) if heading in _HEADINGS else heading)


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, formatter_class=_Formatter, add_help=False)
        self.add_argument("-h", "--help", action="help", help=_("show this help"))

    def error(self, message: str) -> NoReturn:
        for english, translated in _ERRORS.items():
            if found := re.fullmatch(rf"(argument \S+: )?{english}", message, re.DOTALL):
                message = (found[1] or "") + _(translated, **found.groupdict())
                break
        self.exit(2, f"{self.format_usage()}{self.prog}: {message}\n")


def parse(argv: Sequence[str] | None) -> Namespace:
    args = build_parser().parse_args(argv)
    named = (folders for name, folders in vars(args).items() if name.startswith("course of "))
    args.course = [folder for folders in named for folder in folders]
    return args


def build_parser() -> ArgumentParser:
    parser = _Parser(prog="tutor", description=_("Learn machine learning in a terminal."))
    parser.add_argument(
        "--version", action="version", version=f"tutor {__version__}", help=_("show the version")
    )
    _add_shared(parser, None)
    parser.set_defaults(module="launch", id=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(module=module)
        # Suppressed, so that an option given before the command's name is not overwritten.
        _add_shared(added, SUPPRESS)
        return added

    command("open", "launch", _("open a lesson or an exercise")).add_argument("id", metavar="ID")
    command("review", "launch", _("practise again what was hard"))
    exam = command("exam", "exam", _("sit a mock exam")).add_argument
    exam("name", metavar="COURSE")
    exam("--seed", type=int, metavar="N", help=_("the same seed gives the same paper"))
    exam("--text", action="store_true", help=_("print the paper as a sheet to fill in"))
    exam("--hand-in", type=Path, metavar="FILE", help=_("mark a sheet that you filled in"))
    _add_json(command("list", "listing", _("list the lessons and exercises")))
    read = command("read", "read", _("print a lesson as plain text"))
    read.add_argument("lesson", metavar="LESSON")
    read.add_argument("--formal", action="store_true", help=_("use the formal telling"))
    show = command("show", "show", _("print an exercise's starter"))
    show.add_argument("exercise", metavar="EXERCISE")
    show.add_argument(
        "--level",
        choices=("arrange", "blanks", "scratch"),
        help=_("shuffled lines, blanks to fill, or the signature alone"),
    )
    check = command("check", "check", _("check a file against an exercise"))
    check.add_argument("exercise", metavar="EXERCISE")
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--watch", action="store_true", help=_("check again at each save"))
    check.add_argument("--trace", action="store_true", help=_("replay the failing call"))
    check.add_argument("--test", action="store_true", help=_("also score the test split"))
    _add_json(check)
    _add_train(command("train", "train", _("train a text classifier")))
    _add_predict(command("predict", "predict", _("label texts with a saved model")))
    _add_data(command("data", "data", _("download, install and list the corpora")))
    export = command("export", "export", _("write your revision notes as Markdown"))
    export.add_argument("file", type=Path, nargs="?", metavar="FILE")
    export.add_argument(
        "--project", metavar="ID", help=_("write your program for this project to a folder instead")
    )
    backup = command("backup", "backup", _("save your progress to a file"))
    backup.add_argument("file", type=Path, metavar="FILE")
    restore = command("restore", "restore", _("merge a backup into your progress"))
    restore.add_argument("file", type=Path, metavar="FILE")
    report = command("report", "report", _("sum up what a class handed in"))
    report.add_argument("folder", type=Path, metavar="FOLDER")
    report.add_argument("--csv", action="store_true", help=_("print CSV, for a spreadsheet"))
    report.add_argument("--live", action="store_true", help=_("watch the class as it works"))
    report.add_argument("--marks", action="store_true", help=_("mark the assignment"))
    _add_class(command("class", "classes", _("set work for a class; join one, or leave it")))
    _add_courses(command("courses", "courses", _("add, remove and list courses")))
    new_course = command("new-course", "new_course", _("write a small course to start from"))
    new_course.add_argument("folder", type=Path, metavar="FOLDER")
    new_course.add_argument(
        "--from", dest="original", metavar="COURSE", help=_("copy this course instead")
    )
    verify = command("verify", "verify", _("prove a course sound"))
    verify.add_argument("target", nargs="?", metavar="COURSE", help=_("a course's id or folder"))
    verify.add_argument("--only-language", choices=LANGUAGES, help=_("skip the translations"))
    _add_json(command("doctor", "doctor", _("check that this machine is ready")))
    return parser


def _add_table_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--text-column", metavar="NAME", help=_("the column that holds the texts"))
    add("--header", action=BooleanOptionalAction, help=_("whether the first row names the columns"))
    add("--encoding", metavar="NAME", help=_("such as windows-1252, for a file not in UTF-8"))
    add("--sheet", metavar="NAME", help=_("the sheet to read in an xlsx file"))


def _add_predict(predict: ArgumentParser) -> None:
    add = predict.add_argument
    add("model", type=Path, metavar="MODEL")
    add("file", type=Path, nargs="?", metavar="FILE")
    _add_table_options(predict)
    add("--lines", action="store_true", help=_("take each line as a text, whatever it looks like"))
    add(
        "--output", type=Path, metavar="FILE", help=_("write the table back, with the labels added")
    )
    _add_json(predict)


def _add_train(train: ArgumentParser) -> None:
    add = train.add_argument
    add(
        "--data",
        type=Path,
        metavar="PATH",
        help=_("a CSV, TSV, JSON Lines or xlsx file, or a folder of splits"),
    )
    _add_table_options(train)
    add(
        "--label-column",
        metavar="NAME",
        help=_("the column of labels, or several as A,B,C or A..C"),
    )
    add("--label-separator", metavar="SIGN", help=_("what stands between two labels in a cell"))
    add("--model", choices=("first", "best"), default="first", help=_("the model to train"))
    add("--epochs", type=int, metavar="N", help=_("passes over the training texts"))
    add("--seed", type=int, default=0, metavar="N", help=_("the same seed gives the same result"))
    add("--test", action="store_true", help=_("also score the test split"))
    add("--save", type=Path, metavar="FILE", help=_("keep the model, for “tutor predict”"))
    _add_json(train)


def _add_data(data: ArgumentParser) -> None:
    actions = data.add_subparsers(dest="action", metavar="ACTION", required=True)
    get = actions.add_parser("get", help=_("download corpora from their makers"))
    get.add_argument("corpora", nargs="*", metavar="CORPUS")
    add = actions.add_parser("add", help=_("install corpus files from a folder"))
    add.add_argument("folder", type=Path, metavar="FOLDER")
    listing = actions.add_parser("list", help=_("show what is present, with licence and credit"))
    for action in (get, add, listing):
        _add_shared(action, SUPPRESS)


def _add_class(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    draft = actions.add_parser("draft", help=_("print an assignment on these lessons, to edit"))
    draft.add_argument("lessons", nargs="+", metavar="LESSON")
    create = actions.add_parser("create", help=_("make a class folder for an assignment"))
    join = actions.add_parser("join", help=_("hand in your work to this class as you go"))
    for action in (create, join):
        action.add_argument("folder", type=Path, metavar="FOLDER")
    create.add_argument("assignment", type=Path, metavar="FILE")
    for action in (draft, create, join, actions.add_parser("leave", help=_("stop handing in"))):
        _add_shared(action, SUPPRESS)


def _add_courses(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION")
    add = actions.add_parser("add", help=_("put a course beside the built-in ones"))
    add.add_argument("folder", type=Path, metavar="FOLDER")
    remove = actions.add_parser("remove", help=_("take an added course away"))
    remove.add_argument("name", metavar="COURSE")
    for action in (add, remove, actions.add_parser("list", help=_("show each course's folder"))):
        _add_shared(action, SUPPRESS)
