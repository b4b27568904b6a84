"""Every command and option."""

import re
import sys
from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, HelpFormatter, Namespace
from collections.abc import Callable, Sequence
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

    def print_help(self, file: Any = None) -> None:
        print(self.format_help(), end="", file=file)  # later Pythons' own hides a failure to write

    def error(self, message: str) -> NoReturn:
        for english, translated in _ERRORS.items():
            if found := re.fullmatch(rf"(argument \S+: )?{english}", message, re.DOTALL):
                message = (found[1] or "") + _(translated, **found.groupdict())
                break
        self.exit(2, f"{self.format_usage()}{self.prog}: {message}\n")


def parse(argv: Sequence[str] | None) -> Namespace:
    args = _build_parser(sys.argv[1:] if argv is None else argv).parse_args(argv)
    named = (folders for name, folders in vars(args).items() if name.startswith("course of "))
    args.course = [folder for folders in named for folder in folders]
    return args


def _build_parser(argv: Sequence[str]) -> ArgumentParser:
    parser = _Parser(prog="tutor", description=_("Learn machine learning in a terminal."))
    parser.add_argument(
        "--version", action="version", version=f"tutor {__version__}", help=_("show the version")
    )
    _add_shared(parser, None)
    parser.set_defaults(module="launch", id=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    # Only help and errors need them all, and building them all would delay each launch.
    for name in argv[:1] if set(argv[:1]) <= _COMMANDS.keys() else _COMMANDS:
        module, summary, add_arguments = _COMMANDS[name]
        command = commands.add_parser(name, help=_(summary), description=_(summary))
        command.set_defaults(module=module)
        # Suppressed, so that an option given before the command's name is not overwritten.
        _add_shared(command, SUPPRESS)
        add_arguments(command)
    return parser


def _add_id(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID")


def _add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def _add_exam(exam: ArgumentParser) -> None:
    add = exam.add_argument
    add("name", metavar="COURSE")
    add("--seed", type=int, metavar="N", help=_("the same seed gives the same paper"))
    add("--text", action="store_true", help=_("print the paper as a sheet to fill in"))
    add("--hand-in", type=Path, metavar="FILE", help=_("mark a sheet that you filled in"))


def _add_read(read: ArgumentParser) -> None:
    read.add_argument("lesson", metavar="LESSON")
    read.add_argument("--formal", action="store_true", help=_("use the formal telling"))


def _add_show(show: ArgumentParser) -> None:
    show.add_argument("exercise", metavar="EXERCISE")
    show.add_argument(
        "--level",
        choices=("arrange", "blanks", "scratch"),
        help=_("shuffled lines, blanks to fill, or the signature alone"),
    )


def _add_check(check: ArgumentParser) -> None:
    check.add_argument("exercise", metavar="EXERCISE")
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--watch", action="store_true", help=_("check again at each save"))
    check.add_argument("--trace", action="store_true", help=_("replay the failing call"))
    check.add_argument("--test", action="store_true", help=_("also score the test split"))
    _add_json(check)


def _add_export(export: ArgumentParser) -> None:
    export.add_argument("file", type=Path, nargs="?", metavar="FILE")
    export.add_argument(
        "--project", metavar="ID", help=_("write your program for this project to a folder instead")
    )


def _add_report(report: ArgumentParser) -> None:
    report.add_argument("folder", type=Path, metavar="FOLDER")
    report.add_argument("--csv", action="store_true", help=_("print CSV, for a spreadsheet"))
    report.add_argument("--live", action="store_true", help=_("watch the class as it works"))
    report.add_argument("--marks", action="store_true", help=_("mark the assignment"))


def _add_new_course(new_course: ArgumentParser) -> None:
    new_course.add_argument("folder", type=Path, metavar="FOLDER")
    new_course.add_argument(
        "--from", dest="original", metavar="COURSE", help=_("copy this course instead")
    )


def _add_verify(verify: ArgumentParser) -> None:
    verify.add_argument("target", nargs="?", metavar="COURSE", help=_("a course's id or folder"))
    verify.add_argument("--only-language", choices=LANGUAGES, help=_("skip the translations"))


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


# By name: the module of `tutor.cli` that runs it, its summary, and what adds its arguments.
_COMMANDS: dict[str, tuple[str, str, Callable[[ArgumentParser], None]]] = {
    "open": ("launch", N_("open a lesson or an exercise"), _add_id),
    "review": ("launch", N_("practise again what was hard"), lambda parser: None),
    "exam": ("exam", N_("sit a mock exam"), _add_exam),
    "list": ("listing", N_("list the lessons and exercises"), _add_json),
    "read": ("read", N_("print a lesson as plain text"), _add_read),
    "show": ("show", N_("print an exercise's starter"), _add_show),
    "check": ("check", N_("check a file against an exercise"), _add_check),
    "train": ("train", N_("train a text classifier"), _add_train),
    "predict": ("predict", N_("label texts with a saved model"), _add_predict),
    "data": ("data", N_("download, install and list the corpora"), _add_data),
    "export": ("export", N_("write your revision notes as Markdown"), _add_export),
    "backup": ("backup", N_("save your progress to a file"), _add_file),
    "restore": ("restore", N_("merge a backup into your progress"), _add_file),
    "report": ("report", N_("sum up what a class handed in"), _add_report),
    "class": ("classes", N_("set work for a class; join one, or leave it"), _add_class),
    "courses": ("courses", N_("add, remove and list courses"), _add_courses),
    "new-course": ("new_course", N_("write a small course to start from"), _add_new_course),
    "verify": ("verify", N_("prove a course sound"), _add_verify),
    "doctor": ("doctor", N_("check that this machine is ready"), _add_json),
}
