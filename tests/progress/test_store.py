import math
import os
import queue
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from tests.tools.course import DOUBLE, GUESS, HALVE, LAB, RIGHT, catalogue_of, write_course
from tests.tools.disks import contents, mode, room_for
from tutor.errors import InputError
from tutor.progress import Progress, autosave
from tutor.projects.runs import kept_looks, kept_runs
from tutor.text import digest


def saved(key=DOUBLE, code=RIGHT):
    progress = Progress()
    progress.add_try(key, passed=True, code=code)
    progress.save()
    return progress


def test_a_format_1_file_always_opens(home):
    """Never edit the sample: a new format gets a new one beside it."""
    (home / "progress").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("format-1.jsonl"), home / "progress")
    progress = Progress()
    assert progress.store.notices == []
    assert (progress.places, progress.preference("language")) == ([DOUBLE], "fr")
    record = progress.record(DOUBLE)
    assert (record.solved_at, record.solution, record.tries) == (1790000008, RIGHT, 2)
    assert (record.hints, record.revealed, record.mistakes) == (1, True, {"squared": 1})
    assert record.draft.endswith("déjà vu\n")
    assert record.last_verdict("en") == (True, "Right on all 3 cases.", digest(record.solution))
    assert progress.controls(LAB) == {"rate": 0.1, "weights": True}
    [run] = progress.runs(LAB)
    assert (run.finished, run.facts) == (True, {"score": 0.75})
    assert math.isnan(run.points[1]["loss"])


def test_a_format_2_file_always_opens(home):
    (home / "progress").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("format-2.jsonl"), home / "progress")
    progress = Progress()
    assert progress.store.notices == []
    record = progress.record(DOUBLE)
    assert (record.level, record.passed_levels, record.draft) == ("scratch", {"scratch"}, RIGHT)
    assert "x * x" in "".join(record.versions)
    assert record.last_verdict("en") == (True, "Right on all 3 cases.", digest(RIGHT))
    assert [each.value["option"] for each in progress.ledger.find(GUESS, "try")] == [0]
    assert progress.papers("tiny") == {7: [DOUBLE]}
    assert progress.marks("tiny", 7) == {DOUBLE: [RIGHT, True]}
    [run], [look] = kept_runs(progress, "tiny/own"), kept_looks(progress, "tiny/own", False)
    assert (run.curve, run.score, run.passed, look.score) == ((0.5, 0.75), 0.75, True, 0.7)


def test_all_that_is_recorded_is_there_at_the_next_launch():
    progress = saved()
    progress.visit(GUESS)
    progress.prefer("telling", "formal")
    progress.keep_draft(DOUBLE, "é \ud800 \x00\r\n\u2028")
    progress.keep_verdict(DOUBLE, passed=False, text="No.", code="")
    progress.take_hint(DOUBLE, 1)
    progress.reveal(DOUBLE)
    progress.keep_controls(LAB, {"rate": 0.5})
    progress.save()
    assert sorted(Progress().ledger.entries()) == sorted(progress.ledger.entries())


def test_saving_again_and_again_keeps_one_file(home):
    for number in range(5):
        saved(code=f"x = {number}")
    assert len(contents(home)) == 1
    assert len(Progress().record(DOUBLE).versions) == 5


def test_two_instances_keep_each_others_passes_and_drafts():
    saved(HALVE)
    here, there = Progress(), Progress()
    here.add_try(DOUBLE, passed=True, code=RIGHT)
    here.keep_draft(DOUBLE, "mine")
    here.save()
    there.add_try(DOUBLE, passed=False)
    there.keep_draft(DOUBLE, "theirs")
    there.save()
    record = Progress().record(DOUBLE)
    assert (record.solved, record.tries, record.draft) == (True, 2, "theirs")
    assert set(record.versions) == {"mine", "theirs", RIGHT}


def test_instances_that_open_and_save_at_once_lose_nothing():
    with ThreadPoolExecutor(4) as pool:
        instances = list(pool.map(lambda _: saved(), range(80)))
    assert Progress().record(DOUBLE).tries == 80
    assert not any(instance.store.notices for instance in instances)


def test_a_kill_during_saves_loses_nothing_that_was_saved():
    program = """
from tutor.progress import Progress
progress = Progress()
while True:
    progress.add_try("c/a", passed=False)
    progress.save()
    print(progress.record("c/a").tries, flush=True)
"""
    delays = Random(0)
    for _ in range(8):
        with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as saver:
            first = saver.stdout.readline()
            time.sleep(delays.uniform(0, 0.02))
            saver.kill()
            acknowledged = int((first + saver.stdout.read()).split()[-1])
        after = Progress()
        assert after.record("c/a").tries - acknowledged in (0, 1)
        assert after.store.notices == []


@pytest.mark.parametrize("trouble", [lambda _: room_for(20), lambda folder: mode(folder, 0o500)])
def test_a_failed_save_leaves_the_last_one_and_is_made_up_later(home, trouble):
    progress = saved()
    before = contents(home)
    progress.keep_draft(DOUBLE, "newer")
    with trouble(home / "progress"):
        with pytest.raises(InputError, match=r"cannot be saved.*TUTOR_HOME"):
            progress.save()
        assert Progress().record(DOUBLE).solved
    assert contents(home) == before
    progress.save()
    assert Progress().record(DOUBLE).draft == "newer"


def test_a_file_that_does_not_fit_holds_back_no_other():
    progress = Progress()
    progress.keep_draft(DOUBLE, "#" * 5000)
    progress.add_try(HALVE, passed=True)
    with room_for(1000), pytest.raises(InputError):
        progress.save()
    assert Progress().record(HALVE).solved


def test_autosave_tells_of_trouble_and_of_its_end(home, monkeypatch):
    monkeypatch.setattr(autosave, "RETRY_SECONDS", 0.01)
    home.write_text("a file in the folder's place")
    progress, heard = Progress(), queue.Queue()
    autosave.start_autosave(progress, heard.put)
    progress.keep_draft(DOUBLE, "typed")
    assert "cannot be saved" in heard.get(timeout=10)
    home.unlink()
    assert heard.get(timeout=10) == ""
    assert Progress().record(DOUBLE).draft == "typed"


@pytest.mark.parametrize(
    ("damage", "salvaged"),
    [
        (lambda data: data[:-9], RIGHT),
        (lambda data: b"\0" * 9 + data[9:], RIGHT),
        (lambda data: b"", None),
        (lambda data: Random(0).randbytes(500), None),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_rest_loads(home, damage, salvaged):
    saved()
    [(path, data)] = contents(home).items()
    saved(HALVE)
    path.write_bytes(damage(data))
    progress = Progress()
    assert "damaged" in progress.store.notices[0]
    progress.save()
    assert (home / "progress/damaged" / path.name).read_bytes() == damage(data)
    after = Progress()
    assert (after.store.notices, after.record(HALVE).solved) == ([], True)
    assert after.record(DOUBLE).solution == salvaged


def test_a_newer_file_is_left_untouched(home):
    saved()
    [(path, data)] = contents(home).items()
    newer = data.replace(b'progress": ', b'progress": 9')
    path.write_bytes(newer)
    assert "newer tutor" in saved().store.notices[0]
    assert path.read_bytes() == newer


def test_an_unreadable_file_is_named_and_kept(home):
    saved()
    [path] = contents(home)
    with mode(path, 0):
        assert path.name in saved().store.notices[0]
    assert Progress().record(DOUBLE).tries == 2


def test_files_are_private_whatever_the_umask(home):
    before = os.umask(0)
    try:
        saved()
    finally:
        os.umask(before)
    assert {path.stat().st_mode & 0o777 for path in (home, *home.rglob("*"))} == {0o600, 0o700}


def test_progress_survives_lessons_being_reordered_and_edited(tmp_path):
    course = write_course(tmp_path)
    for step in catalogue_of(course).steps():
        saved(step.key)
    page = (course / "lesson01_twice").rename(course / "lesson03_twice") / "en.md"
    text = page.read_text().replace(
        "## A guess", "## New {question new}\n- [x] a\n> b\n- [ ] c\n> d\n## Hm"
    )
    page.write_text(text.replace("Doubling", "Twofold"))
    (course / "lesson02_half").rename(course / "lesson02_renamed")
    steps = [s for s in catalogue_of(course).steps() if s.kind in ("question", "exercise")]
    done = [(step.id, step.is_done(Progress())) for step in steps]
    assert done == [("halve", True), ("new", False), ("guess", True), ("double", True)]
