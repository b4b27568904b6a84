"""Checks the corpora, and the folder where progress is saved."""

import shutil
from collections.abc import Iterator
from functools import partial
from tempfile import NamedTemporaryFile

from tutor.corpora import store
from tutor.course.manifest import CORPORA
from tutor.doctor.finding import Finding
from tutor.errors import InputError
from tutor.files import PARTIAL, make_private
from tutor.i18n import _
from tutor.progress import Progress

ROOM_MB = 50


def corpora() -> Iterator[Finding]:
    for corpus in CORPORA.values():
        found = partial(Finding, corpus.name, corpus.title)
        try:
            folder = store.locate(corpus.name)
        except InputError as damage:
            yield found("failure", _("Damaged."), str(damage))
            continue
        if folder:
            yield found("ok", _("Installed in {folder}", folder=folder))
            continue
        yield found(
            "warning",
            _("Not installed: lessons use a synthetic practice corpus."),
            _(
                "Run “tutor data get {name}”. Offline, use “tutor data add FOLDER”, or set "
                "TUTOR_DATA to a folder that holds {name}/.",
                name=corpus.name,
            ),
        )


def progress() -> Finding:
    found = partial(Finding, "storage", _("Storage"))
    saves = Progress().store
    remedy = _("Make room or allow writing there, or set TUTOR_HOME to another folder.")
    try:
        make_private(saves.folder)
        # A real write, since neither permissions nor free space tell of a quota.
        with NamedTemporaryFile(dir=saves.folder, suffix=PARTIAL) as trial:
            trial.write(bytes(100_000))
        free = shutil.disk_usage(saves.folder).free // 1_000_000
    except OSError as error:
        cause = _("Cannot write in {folder}: {cause}.", folder=saves.folder, cause=error.strerror)
        return found("failure", cause, remedy)
    if saves.notices:
        remedy = _("If something is missing, “tutor restore FILE” brings it back from a backup.")
        return found("warning", " ".join(saves.notices), remedy)
    if free < ROOM_MB:
        cause = _("Only {free} MB are free in {folder}.", free=free, folder=saves.folder)
        return found("warning", cause, remedy)
    return found("ok", _("Progress is saved in {folder}", folder=saves.folder))
