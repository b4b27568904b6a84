import csv
import io
import os

import pytest

from tests.tools.course import DOUBLE, HALVE, RIGHT, WRONG, write_course
from tests.tools.disks import mode
from tutor.checking import Checker, Verdict
from tutor.classroom import handins
from tutor.cli import report as command
from tutor.cli.main import main
from tutor.progress import Progress
from tutor.progress.backups import back_up
from tutor.sandbox import enforced

rechecking = pytest.mark.skipif(not enforced(), reason="the kernel does not enforce the sandbox")


class Classroom:
    def __init__(self, tmp_path, capsys):
        self.course, self.folder, self._capsys = write_course(tmp_path), tmp_path / "class", capsys
        self.folder.mkdir()

    def hand_in(self, name, code=RIGHT, *, mistakes=(), hints=0, revealed=False, place=None):
        progress = Progress()
        for mistake in mistakes:
            progress.add_try(DOUBLE, passed=False, mistake=mistake)
        for number in range(hints):
            progress.take_hint(DOUBLE, number)
        if revealed:
            progress.reveal(DOUBLE)
        if code is not None:
            progress.add_try(DOUBLE, passed=True, code=code)
        if place:
            progress.visit(place)
        (self.folder / name).parent.mkdir(exist_ok=True)
        back_up(progress, self.folder / name)
        return self.folder / name

    def report(self, *options, code=0):
        assert main(["report", str(self.folder), "--course", str(self.course), *options]) == code
        self.out, self.err = self._capsys.readouterr()
        return [" ".join(line.split()) for line in self.out.splitlines()]

    def statuses(self):
        self.report("--csv")
        rows = csv.DictReader(io.StringIO(self.out))
        return {row["learner"]: row["status"] for row in rows if row["exercise"] == "double"}


@pytest.fixture
def room(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    return Classroom(tmp_path, capsys)


@rechecking
def test_who_is_where_and_what_was_hard(room, home):
    room.hand_in("a.tutor", mistakes=["same"] * 9 + ["squared"], hints=2, place=HALVE)
    room.hand_in("b.tutor", None, mistakes=["squared"], hints=1, revealed=True)
    room.hand_in("c.tutor", WRONG)
    room.hand_in("d.tutor", None)
    lines = room.report()
    for expected in (
        "4 learners",
        "a 1 1 1 0 tiny 2: half",
        "b 1 0 1 1 tiny 1: twice",
        "d 0 0 0 0 not started",
        "c: double",
        "double 3 1 2 1 squared (2)",
        "same (1)",
        "halve 0 0 0 0",
        "That is x times itself.",
    ):
        assert expected in lines
    assert "a,tiny/half,tiny,double,confirmed,11,2,0,squared|same" in room.report("--csv")
    assert not home.exists()


@rechecking
def test_only_code_that_passes_again_is_confirmed(room, tmp_path):
    victim = tmp_path / "marks.txt"
    forgeries = {
        "bare": "",
        "exit": "raise SystemExit(0)",
        "loop": "while True: pass",
        "long": RIGHT + "#" * 2_000_000,
        "nested": "(" * 5000,
        "surrogate": "x = '\ud800\0'",
        "writer": f"open({str(victim)!r}, 'w')\n{RIGHT}",
    }
    for name, code in {"honest": RIGHT, **forgeries}.items():
        room.hand_in(name, code)
    assert room.statuses() == {"honest": "confirmed", **dict.fromkeys(forgeries, "rejected")}
    assert not victim.exists()


def test_without_the_kernel_no_code_is_run(room, monkeypatch):
    monkeypatch.setattr(command, "enforced", lambda: False)
    monkeypatch.setattr(Checker, "check", lambda *_: pytest.fail("handed-in code was checked"))
    room.hand_in("a")
    assert room.statuses() == {"a": "unconfirmed"}
    assert "a 1 1 unconfirmed 0 0 tiny 1: twice" in room.report()
    assert "no handed-in code was run" in room.err


def test_a_failure_of_the_sandbox_accuses_nobody(room, monkeypatch):
    monkeypatch.setattr(Checker, "check", lambda *_: Verdict(False, "", judged=False))
    room.hand_in("a")
    assert room.statuses() == {"a": "unconfirmed"}


def test_bad_files_are_named_and_skipped(room):
    good = room.hand_in("good.tutor")
    (room.folder / "cut").write_bytes(good.read_bytes()[:-20])
    (room.folder / "newer").write_text('{"tutor-progress": 99}')
    (room.folder / "essay.pdf").write_bytes(b"%PDF\xff")
    (room.folder / "link").symlink_to(good)
    (room.folder / "linked-folder").symlink_to(room.folder)
    (room.folder / "crowded").mkdir()
    for number in range(handins.MAX_FILES_EACH + 1):
        (room.folder / f"crowded/{number}").write_bytes(good.read_bytes())
    (room.folder / ".DS_Store").write_text("")
    os.mkfifo(room.folder / "pipe")
    os.truncate(room.hand_in("huge"), 10**10)
    with mode(room.hand_in("private"), 0):
        assert list(room.statuses()) == ["good"]
    named = [line.partition("/class/")[2].split()[0].rstrip(":") for line in room.err.splitlines()]
    assert (
        " ".join(sorted(named))
        == "crowded cut essay.pdf huge link linked-folder newer pipe private"
    )
    assert "limit of 20 MB" in room.err


def test_learners_with_a_folder_each_or_the_same_stem_stay_apart(room):
    for name in ("a/me.tutor", "b/me.tutor", "c.first", "c.second", "d"):
        room.hand_in(name)
    assert list(room.statuses()) == ["a/me", "b/me", "c.first", "c.second", "d"]


@pytest.mark.parametrize("options", [(), ("--csv",)])
def test_nothing_in_a_file_or_its_name_reaches_the_terminal_raw(room, options):
    text = "\x1b[2JINJECTED"
    room.hand_in(
        "[red]\x1b]0;\nx\udcff", f"print({text!r})\n{text!r} / 0", mistakes=[text], place=text
    )
    (room.folder / "bad\x1b[2J\n.").write_text(text)
    room.report(*options)
    assert "[red]\\x1b]0; x\\udcff" in room.out
    assert len(room.err.splitlines()) == 1 + (not enforced())
    for raw in ("\x1b", "INJECTED"):
        assert raw not in room.out + room.err


def test_no_cell_is_a_formula(room):
    for name in ("=1+1", " +1", "-1", "@a", "b;=1", "Jean-Luc"):
        room.hand_in(name)
    assert set(room.statuses()) == {"'=1+1", "'+1", "'-1", "'@a", "b;'=1", "Jean-Luc"}


def test_a_folder_that_is_empty_crowded_or_absent(room, monkeypatch):
    room.report(code=2)
    assert "no backup" in room.err
    monkeypatch.setattr(handins, "MAX_FILES", 0)
    room.hand_in("a")
    room.report(code=2)
    assert "more than the limit" in room.err
    room.folder /= "absent"
    room.report(code=2)
    assert "No such file" in room.err
