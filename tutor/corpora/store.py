"""Where corpora are kept: in the learner's own folder, or in a lab's read-only one."""

import hashlib
import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from tutor.course.manifest import CORPORA, Corpus, File, find_corpus
from tutor.errors import InputError, cannot_read
from tutor.i18n import _
from tutor.paths import home


def own_folder() -> Path:
    return home() / "data"


def shared_folder() -> Path | None:
    chosen = os.environ.get("TUTOR_DATA")
    return Path(chosen).expanduser().absolute() if chosen else None


def locate(name: str) -> Path | None:
    """The folder of a sound copy, or None if there is no copy at all.

    Raises InputError if every copy is damaged, so that damage is never taken for absence.
    """
    corpus = find_corpus(name)
    damage = []
    for root in filter(None, (own_folder(), shared_folder())):
        folder = root / name
        if any(stamps := _stamps(corpus, folder)):
            try:
                return _verified(corpus, folder, stamps)
            except Damaged as error:
                damage.append(error)
    if damage:
        raise InputError(
            _(
                "{damage} Get a sound copy with “tutor data get {name}” "
                "or “tutor data add FOLDER”.",
                damage=damage[0],
                name=name,
            )
        )
    return None


def is_present(name: str) -> bool:
    """Whether a sound copy is there."""
    try:
        return locate(name) is not None
    except InputError:
        return False


def download(name: str, on_progress: Callable[[int, int], None]) -> None:
    """Install a corpus from its makers. `on_progress(bytes, total)` may raise to cancel."""
    from tutor.corpora.fetching import chunks  # urllib and ssl would slow every launch

    corpus = find_corpus(name)
    contents = {}
    done = 0
    on_progress(done, corpus.size)
    for file in corpus.files:
        address = f"{corpus.address}/{file.name}"
        content = bytearray()
        for chunk in chunks(address, limit=file.size + 1):
            content += chunk
            on_progress(done + min(len(content), file.size), corpus.size)
        try:
            contents[file] = check(file, bytes(content), address)
        except Damaged as error:
            raise InputError(
                _(
                    "{damage} Nothing was installed. Try again, or bring the files from "
                    "another machine and run “tutor data add FOLDER”.",
                    damage=error,
                )
            ) from error
        done += file.size
    _install(corpus, contents)


def add(source: Path) -> list[Corpus]:
    """Install every corpus whose files are in a folder or one level below, if all are sound."""
    if not os.path.isdir(source):  # noqa: PTH112, since Path.is_dir raises without permission
        raise InputError(_("{folder} is not a folder.", folder=source))
    found = {}
    for corpus in CORPORA.values():
        if folders := [folder for folder in _nearby(source) if any(_stamps(corpus, folder))]:
            found[corpus] = _read_first_sound(corpus, folders)
    if not found:
        raise InputError(
            _(
                "There is no corpus in {folder}. The files looked for are {files}.",
                folder=source,
                files=", ".join(file.name for each in CORPORA.values() for file in each.files),
            )
        )
    for corpus, contents in found.items():
        _install(corpus, contents)
    return list(found)


def _nearby(source: Path) -> list[Path]:
    return [source, *sorted(source.glob("[!.]*"))]


def _read_first_sound(corpus: Corpus, folders: list[Path]) -> dict[File, bytes]:
    damage = []
    for folder in folders:
        try:
            return {file: read_checked(file, folder) for file in corpus.files}
        except Damaged as error:
            damage.append(error)
    raise InputError(
        _(
            "{damage} Nothing was installed. Copy it again, unchanged, from {address}",
            damage=damage[0],
            address=corpus.address,
        )
    )


_Stamp = tuple[int, int, int] | None


def _stamps(corpus: Corpus, folder: Path) -> tuple[_Stamp, ...]:
    """For each file, something that changes whenever the file does; None if it is not there."""

    def stamp(path: Path) -> _Stamp:
        try:
            status = path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_ctime_ns

    return tuple(stamp(folder / file.name) for file in corpus.files)


@lru_cache(maxsize=8)
def _verified(corpus: Corpus, folder: Path, _stamps: tuple[_Stamp, ...]) -> Path:
    """Hashes the files once for each state of the folder: figures ask on every key."""
    for file in corpus.files:
        read_checked(file, folder)
    return folder


def _install(corpus: Corpus, contents: dict[File, bytes]) -> None:
    """Write the files aside, then move them in, so that a failure leaves no half of a corpus."""
    from tempfile import TemporaryDirectory

    target = own_folder() / corpus.name
    try:
        home().mkdir(mode=0o700, parents=True, exist_ok=True)
        own_folder().mkdir(exist_ok=True)
        with TemporaryDirectory(dir=own_folder(), prefix=".installing-") as scratch:
            staged = Path(scratch, corpus.name)
            staged.mkdir()
            for file, content in contents.items():
                (staged / file.name).write_bytes(content)
            try:
                staged.rename(target)
            except OSError:  # a copy is there already: each move can only make it sounder
                for file in contents:
                    (staged / file.name).replace(target / file.name)
    except OSError as error:
        raise InputError(
            _(
                "{title} could not be installed in {folder} ({cause}). Make room or allow "
                "writing there, or set TUTOR_HOME to another folder.",
                title=corpus.title,
                folder=own_folder(),
                cause=error.strerror,
            )
        ) from error


class Damaged(Exception):
    """The message names the file and the cause. The remedy depends on where the file was."""


def check(file: File, content: bytes, origin: str) -> bytes:
    if len(content) < file.size:
        raise Damaged(
            _(
                "{file} is truncated: it has {found:,} of its {size:,} bytes.",
                file=origin,
                found=len(content),
                size=file.size,
            )
        )
    if hashlib.sha256(content).hexdigest() != file.sha256:
        raise Damaged(
            _("{file} has been altered: its SHA-256 is not the published file's.", file=origin)
        )
    return content


def read_checked(file: File, folder: Path) -> bytes:
    path = folder / file.name
    try:
        with path.open("rb") as stream:
            content = stream.read(file.size + 1)  # one byte too many is proof enough
    except FileNotFoundError:
        raise Damaged(_("{file} is missing.", file=path)) from None
    except OSError as error:
        raise Damaged(str(cannot_read(path, error.strerror))) from error
    return check(file, content, str(path))
