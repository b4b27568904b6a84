import os

import pytest

from tests.tools.course import DOUBLE, HALVE, RIGHT
from tests.tools.disks import contents, room_for
from tutor.cli.main import main
from tutor.progress import Progress


@pytest.fixture
def machine(tmp_path, monkeypatch):
    def move_to(name, solving=None):
        monkeypatch.setenv("TUTOR_HOME", str(tmp_path / name))
        progress = Progress()
        if solving:
            progress.keep_draft(DOUBLE, f"draft at {name}")
            progress.add_try(solving, passed=True, code=RIGHT)
            progress.save()
        return progress

    return move_to


@pytest.fixture
def stick(tmp_path, machine):
    machine("lab", solving=DOUBLE)
    assert main(["backup", str(tmp_path / "me.tutor")]) == 0
    return tmp_path / "me.tutor"


def test_a_round_trip_loses_nothing_on_either_side(stick, machine, capsys):
    machine("laptop", solving=HALVE)
    assert main(["restore", str(stick)]) == main(["backup", str(stick)]) == 0
    machine("lab")
    assert main(["restore", str(stick)]) == main(["restore", str(stick)]) == 0
    assert capsys.readouterr().out.count("already had everything") == 1
    lab, laptop = machine("lab"), machine("laptop")
    assert sorted(lab.ledger.entries()) == sorted(laptop.ledger.entries())
    assert (lab.record(DOUBLE).tries, lab.record(HALVE).solved) == (1, True)
    assert set(lab.record(DOUBLE).versions) == {RIGHT, "draft at lab", "draft at laptop"}


def test_a_backup_with_other_progress_is_not_replaced(stick, machine, capsys):
    before = stick.read_bytes()
    machine("laptop", solving=HALVE)
    assert main(["backup", str(stick)]) == 2
    assert "tutor restore" in capsys.readouterr().err
    assert stick.read_bytes() == before


def test_a_full_disk_leaves_the_last_backup(stick, machine, tmp_path):
    machine("lab", solving=HALVE)
    before = contents(tmp_path)
    with room_for(200):
        assert main(["backup", str(stick)]) == 2
    assert contents(tmp_path) == before


def test_a_backup_is_written_through_a_link(stick, machine, tmp_path):
    (tmp_path / "link").symlink_to(stick)
    machine("lab", solving=HALVE)
    assert main(["backup", str(tmp_path / "link")]) == 0
    assert HALVE in stick.read_text()


def test_a_backup_saved_again_on_windows_restores(stick, machine):
    stick.write_text(stick.read_text() + "\n", encoding="utf-8-sig", newline="\r\n")
    machine("laptop")
    assert main(["restore", str(stick)]) == 0
    assert Progress().record(DOUBLE).solution == RIGHT


SPOILT = {
    "not a file written by": lambda data: b"My thesis",
    "cut short": lambda data: data[: data.rindex(b"\n[")],
    "damaged": lambda data: data.replace(b"true", b'"yes"'),
    "newer tutor": lambda data: data.replace(b'progress": ', b'progress": 9'),
    "500,000 lines": lambda data: data + b"\n" * 500_000,
}


@pytest.mark.parametrize("cause", SPOILT)
def test_a_bad_file_is_neither_restored_nor_replaced(stick, machine, tmp_path, capsys, cause):
    stick.write_bytes(SPOILT[cause](stick.read_bytes()))
    before = contents(tmp_path)
    assert main(["backup", str(stick)]) == 2
    machine("laptop")
    assert main(["restore", str(stick)]) == 2
    assert cause in capsys.readouterr().err
    assert contents(tmp_path) == before


@pytest.mark.parametrize("command", ["backup", "restore", "export"])
@pytest.mark.parametrize("name", [".", "pipe", "absent/file"])
def test_a_path_that_is_no_file_is_named(tmp_path, capsys, command, name):
    os.mkfifo(tmp_path / "pipe")
    assert main([command, str(tmp_path / name)]) == 2
    assert str(tmp_path / name) in capsys.readouterr().err
