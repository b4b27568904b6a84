"""`tutor data`: download, install and list the corpora."""

from argparse import Namespace

from tutor.corpora import store
from tutor.course.catalogue import declare_corpora
from tutor.course.manifest import CORPORA, Corpus, find_corpus
from tutor.errors import InputError
from tutor.i18n import _
from tutor.text import inert


def run(args: Namespace) -> int:
    declare_corpora(args.course)
    if args.action == "get":
        for corpus in [find_corpus(name.lower()) for name in args.corpora or CORPORA]:
            _get(corpus)
    elif args.action == "add":
        for corpus in store.add(args.folder):
            _describe(corpus)
    else:
        for corpus in CORPORA.values():
            _describe(corpus)
    return 0


def _get(corpus: Corpus) -> None:
    if not store.is_present(corpus.name):
        from rich.console import Console
        from rich.progress import BarColumn, DownloadColumn, Progress

        console = Console(stderr=True)
        columns = corpus.title, BarColumn(), DownloadColumn()
        with Progress(*columns, console=console, disable=not console.is_terminal) as progress:
            bar = progress.add_task(corpus.title, total=corpus.size)
            store.download(corpus.name, lambda done, _total: progress.update(bar, completed=done))
    _describe(corpus)


def _describe(corpus: Corpus) -> None:
    print(
        _(
            "{name}: {title}, {megabytes:.1f} MB",
            name=corpus.name,
            title=corpus.title,
            megabytes=corpus.size / 1e6,
        ),
        inert(_state(corpus)),
        _("Licence: {licence}", licence=corpus.licence),
        _("Credit: {credit}", credit=corpus.credit),
        sep="\n  ",
    )


def _state(corpus: Corpus) -> str:
    try:
        folder = store.locate(corpus.name)
    except InputError as damage:
        return str(damage)
    if folder:
        return _("Installed in {folder}", folder=folder)
    if shared := store.shared_folder():
        return _(
            "Not installed, and not in {folder} (TUTOR_DATA). Run “tutor data get {name}”.",
            folder=shared,
            name=corpus.name,
        )
    return _("Not installed. Run “tutor data get {name}”.", name=corpus.name)
