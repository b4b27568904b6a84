"""The learner's side of a class. Only `join` and `hand_in` touch its folder."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from tutor.classroom import folder as class_folder
from tutor.classroom.assignment import Assignment
from tutor.course.catalogue import Catalogue
from tutor.errors import InputError, cannot_write
from tutor.files import keep_private, replacing
from tutor.i18n import _
from tutor.paths import home
from tutor.progress.format import encode
from tutor.progress.ledger import Entry, Ledger

_MEMBERSHIP, _ASSIGNMENT = "class.json", "class-assignment.json"
_ALL_OF = ("try", "hint", "revealed", "level")
_LATEST_OF = ("draft", "version", "solution", "verdict", "project-run")


class Membership(msgspec.Struct, frozen=True):
    folder: str
    teacher: int
    teacher_name: str
    secret: str  # the name of the learner's file there


def joined() -> tuple[Membership, Assignment] | None:
    """From the learner's own folder, which keeps a copy of the assignment."""
    try:
        return (
            msgspec.json.decode((home() / _MEMBERSHIP).read_bytes(), type=Membership),
            msgspec.json.decode((home() / _ASSIGNMENT).read_bytes(), type=Assignment),
        )
    except (OSError, msgspec.DecodeError):
        return None


def join(folder: Path, catalogue: Catalogue) -> tuple[Membership, Assignment]:
    folder = Path(os.path.realpath(folder))
    teacher, assignment = class_folder.teacher_of(folder), class_folder.read_assignment(folder)
    assignment.check(catalogue)
    secret = os.urandom(16).hex()
    member = Membership(str(folder), teacher, class_folder.account_name(teacher), secret)
    if (before := joined()) and (before[0].folder, before[0].teacher) == (member.folder, teacher):
        member = before[0]
    leave()
    _keep(_ASSIGNMENT, assignment)
    _keep(_MEMBERSHIP, member)
    return member, assignment


def leave() -> None:
    """What was handed in stays with the teacher."""
    try:
        (home() / _MEMBERSHIP).unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(home() / _MEMBERSHIP, error.strerror) from error


def _keep(name: str, value: msgspec.Struct) -> None:
    try:
        keep_private(home() / name, msgspec.json.encode(value))
    except OSError as error:
        raise cannot_write(home() / name, error.strerror) from error
    except UnicodeEncodeError as error:
        raise cannot_write(home() / name, error.reason) from error


def hand_in(ledger: Ledger) -> None:
    """Bring both sides up to date. It may hang with the folder, so call it in a thread."""
    if not (current := joined()):
        return
    member, known = current
    folder = Path(member.folder)
    if class_folder.teacher_of(folder) != member.teacher:
        raise InputError(_("{folder} has changed owner.", folder=folder))
    if not class_folder.is_open(folder):
        raise InputError(_("The class takes no more work: you can leave it."))
    assignment = known
    with suppress(InputError):  # the teacher may be halfway through an edit
        assignment = class_folder.read_assignment(folder)
    if (still := joined()) is None or still[0] != member:
        return
    path = folder / class_folder.HANDINS / (member.secret + class_folder.SUFFIX)
    before = None
    with suppress(InputError):
        before = class_folder.read_handin(path, os.geteuid())
    # Merged, since another sitting may have handed in what this one has not seen.
    entries = _selected(Ledger([*(before or ()), *ledger.entries()]), assignment)
    data = encode(entries)
    if before is None or data != encode(before):
        class_folder.check_size(data, path.parent)
        try:
            with replacing(path) as file:
                file.write(data)
                os.fchmod(file.fileno(), class_folder.HANDIN_MODE)
        except OSError as error:
            raise cannot_write(path.parent, error.strerror) from error
    if assignment != known:
        _keep(_ASSIGNMENT, assignment)


def _selected(ledger: Ledger, assignment: Assignment) -> list[Entry]:
    """The assignment's own work, and nothing else that the learner has done."""
    entries = [each for each in ledger.find("learner", "place") if each.value in assignment.work]
    for key in assignment.work:
        entries += [entry for kind in _ALL_OF for entry in ledger.find(key, kind)]
        entries += [entry for kind in _LATEST_OF for entry in ledger.find(key, kind)[-1:]]
    return entries
