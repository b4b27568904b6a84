import threading
from contextlib import suppress

import pytest

from lessons.multilabel.corpus import morfitt
from tests.tools.disks import contents, mode, room_for
from tests.tools.makers import PUBLISHED, carry, serving
from tutor.corpora import fetching, store
from tutor.course.manifest import CORPORA
from tutor.errors import InputError

LAST = PUBLISHED["test.tsv"]
DAMAGE = {
    "is truncated": lambda path: path.write_bytes(LAST[:-1]),
    "has been altered": lambda path: path.write_bytes(LAST.replace(b"Texte", b"texte", 1)),
    "has been altered:": lambda path: path.write_bytes(LAST.replace(b"\n", b"\r\n")),
    "is missing": lambda path: path.unlink(),
}


@pytest.fixture(autouse=True)
def makers(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


def download():
    reports = []
    store.download("morfitt", lambda done, total: reports.append((done, total)))
    return reports


def endless(stream):
    with suppress(OSError):
        stream.write(b"HTTP/1.0 200 OK\r\n\r\n")
        while True:
            stream.write(LAST)


def test_a_download_reports_its_progress_and_replaces_the_practice_corpus(home):
    assert morfitt.load().synthetic
    reports = download()
    size = CORPORA["morfitt"].size
    assert (reports[0], reports[-1]) == ((0, size), (size, size))
    assert reports == sorted(reports)
    assert len(reports) > 4
    assert store.locate("morfitt") == home / "data/morfitt"
    assert (morfitt.load().synthetic, len(morfitt.load().test)) == (False, 3000)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (404, "404"),
        (503, "503"),
        (LAST[:1000], "truncated: it has 1,000 of"),
        (LAST.upper(), "altered"),
        (endless, "altered"),
        (lambda stream: None, "closed connection"),
        (lambda stream: stream.write(b"nonsense\r\n"), "could not be downloaded"),
    ],
    ids=["absent", "busy", "cut", "altered", "endless", "silent", "not-http"],
)
def test_a_failure_on_the_last_file_installs_nothing(makers, home, answer, cause):
    makers.answers["test.tsv"] = answer
    with pytest.raises(InputError, match=f"(?s)test.tsv.*{cause}.*Nothing was installed"):
        download()
    assert not home.exists()


def test_a_stalled_download_gives_up(makers, monkeypatch):
    monkeypatch.setattr(fetching, "TIMEOUT_SECONDS", 0.1)
    given_up = threading.Event()
    makers.answers["train.tsv"] = lambda stream: given_up.wait(10)
    with pytest.raises(InputError, match="timed out"):
        download()
    given_up.set()


def test_a_cancelled_download_installs_nothing(home):
    def cancel(done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.download("morfitt", cancel)
    assert not home.exists()


def test_a_full_disk_leaves_nothing_behind(home):
    with room_for(1000), pytest.raises(InputError, match="could not be installed"):
        download()
    assert list((home / "data").iterdir()) == []


def test_a_read_only_home_is_named(home):
    home.mkdir()
    with mode(home, 0o500), pytest.raises(InputError, match=r"Permission denied.*TUTOR_HOME"):
        download()


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_copy_is_not_added_and_neither_is_its_neighbour(tmp_path, home, cause):
    DAMAGE[cause](carry(tmp_path / "stick/morfitt") / "test.tsv")
    carry(tmp_path / "stick/ud", "ud-french-gsd")
    with pytest.raises(InputError, match=f"test.tsv {cause}"):
        store.add(tmp_path / "stick")
    assert not home.exists()


@pytest.mark.parametrize("cause", DAMAGE)
def test_later_damage_is_not_taken_for_absence_and_a_download_mends_it(cause):
    download()
    DAMAGE[cause](store.locate("morfitt") / "test.tsv")
    with pytest.raises(InputError, match=f"test.tsv {cause}.*tutor data get morfitt"):
        morfitt.load()
    download()
    assert store.is_present("morfitt")


def test_a_shared_folder_is_read_in_place_and_never_written(tmp_path, home, monkeypatch, makers):
    shared = carry(tmp_path / "lab/morfitt")
    monkeypatch.setenv("TUTOR_DATA", str(shared.parent))
    assert store.locate("morfitt") == shared
    assert (home.exists(), makers.requests) == (False, [])
    (shared / "dev.tsv").write_text("damaged")
    before = contents(shared.parent)
    download()
    assert store.locate("morfitt") == home / "data/morfitt"
    assert contents(shared.parent) == before
