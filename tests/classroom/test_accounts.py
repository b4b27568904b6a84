"""What the kernel lets real accounts do in a class folder."""

import os
import pickle
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.tools.classes import NOBODY, as_root, assignment, plant
from tests.tools.course import DOUBLE, RIGHT, WRONG, catalogue_of, write_course
from tutor.classroom import folder, membership
from tutor.classroom.assignment import Assignment
from tutor.classroom.inbox import Inbox
from tutor.errors import InputError
from tutor.progress import Progress

pytestmark = as_root


@pytest.fixture(scope="module")
def accounts():
    if not shutil.which("useradd"):
        pytest.skip("needs useradd")
    made = []
    try:
        for role in ("teacher", "ann", "bob"):
            name = f"tutor-{role}-{os.getpid()}"
            subprocess.run(["useradd", "-MU", "-s", "/bin/false", name], check=True)
            made.append(pwd.getpwnam(name))
        yield made
    finally:
        for account in made:
            subprocess.run(["userdel", account.pw_name], check=True)


@pytest.fixture(params=["own groups", "one group"])
def machine(request, accounts, tmp_path):
    teacher, ann, bob = accounts
    catalogue = catalogue_of(write_course(tmp_path))
    Assignment.parse(assignment().encode(), "")  # the accounts may be unable to import its codec

    def act(account, action):
        """Forked, since they may be unable to run this interpreter. Returns a value or an error."""
        reading, writing = os.pipe()
        if not (pid := os.fork()):
            try:
                os.setgroups([])
                os.setgid((teacher if request.param == "one group" else account).pw_gid)
                os.setuid(account.pw_uid)
                os.environ["TUTOR_HOME"] = str(root / account.pw_name)
                os.write(writing, pickle.dumps(action()))
            except Exception as error:  # noqa: BLE001
                os.write(writing, pickle.dumps(error))
            finally:
                os._exit(0)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            result = pickle.load(pipe)
        os.waitpid(pid, 0)
        return result

    def work(code):
        member, _assignment = membership.join(root / "class", catalogue)
        progress = Progress()
        progress.add_try(DOUBLE, passed=True, code=code)
        membership.hand_in(progress.ledger)
        return root / "class/handins" / f"{member.secret}.tutor"

    def solutions():
        inbox = Inbox(root / "class")
        inbox.poll()
        return {name: each.record(DOUBLE).solution for name, each in inbox.learners.items()}

    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        root = Path(name).resolve()
        root.chmod(0o1777)
        assert act(teacher, lambda: folder.create(root / "class", assignment().encode())) is None
        anns, bobs = act(ann, lambda: work(RIGHT)), act(bob, lambda: work(WRONG))
        yield SimpleNamespace(
            root=root, act=act, anns=anns, bobs=bobs, received=lambda: act(teacher, solutions)
        )


def test_no_learner_reads_replaces_or_poses_as_another(machine, accounts):
    teacher, ann, bob = accounts
    handins, anns, bobs = machine.root / "class/handins", machine.anns, machine.bobs
    refused = [
        lambda: list(handins.iterdir()),
        lambda: list((machine.root / ann.pw_name).iterdir()),
        lambda: (handins.parent / "assignment.toml").write_text(""),
        lambda: handins.rename(handins.with_name("old")),
        lambda: os.chown(bobs, ann.pw_uid, -1),
        # Even with the secret name:
        lambda: anns.write_text(""),
        lambda: bobs.replace(anns),
        anns.unlink,
    ]
    if machine.act(bob, os.getgid) != teacher.pw_gid:
        refused.append(anns.read_text)
    for action in refused:
        assert isinstance(machine.act(bob, action), PermissionError)
    assert isinstance(machine.act(bob, lambda: bobs.rename(handins / f"{ann.pw_name}.tutor")), Path)
    assert machine.act(bob, lambda: (handins / "link.tutor").symlink_to(anns)) is None
    assert machine.received() == {ann.pw_name: RIGHT, bob.pw_name: WRONG}


def test_nothing_goes_to_whoever_takes_the_folders_place(machine, accounts):
    _teacher, ann, bob = accounts
    place = machine.root / "class"
    shutil.rmtree(place)
    assert machine.act(bob, lambda: folder.create(place, assignment().encode())) is None
    assert "changed owner" in str(machine.act(ann, lambda: membership.hand_in(Progress().ledger)))
    assert not list((place / "handins").iterdir())
    assert isinstance(machine.act(ann, lambda: folder.create(place / "x", b"")), InputError)


def solved(code):
    progress = Progress()
    progress.add_try(DOUBLE, passed=True, code=code)
    return progress


def test_links_pipes_huge_files_and_floods_hide_nobody(school, tmp_path):
    school.create()
    handins = school.folder / "handins"
    plant(school.folder, "honest", solved(RIGHT), NOBODY)
    os.truncate(plant(school.folder, "huge", solved(RIGHT), NOBODY + 1), 10**10)
    (tmp_path / "twin").hardlink_to(plant(school.folder, "linked", solved(RIGHT), NOBODY + 2))
    plant(school.folder, "writable", solved(RIGHT), NOBODY + 3).chmod(0o666)
    os.chown(plant(school.folder, "moved", solved(RIGHT)), NOBODY + 4, NOBODY)
    os.mkfifo(handins / "pipe.tutor")
    (handins / "folder.tutor").mkdir()
    for number in range(300):
        plant(school.folder, number, solved(WRONG), NOBODY + 5)
    inbox = Inbox(school.folder)
    inbox.poll()
    assert set(inbox.learners) == {str(NOBODY), str(NOBODY + 5)}
    problems = " ".join(inbox.problems.values())
    assert f"the file of {NOBODY + 1} is over the limit" in problems
    assert f"{NOBODY + 5} has put 300 files" in problems

    plant(school.folder, "honest", solved("news"), NOBODY)
    inbox.poll(most_entries=1)
    assert inbox.learners[str(NOBODY)].record(DOUBLE).solution == "news"
