"""A course declares its corpus, and the engine knows none."""

import hashlib
import re
import subprocess
import sys

import pytest

from tutor.course.manifest import CORPORA, built_in_courses
from tutor.i18n import use_language
from tutor.kit.corpora import label_name, load_corpus
from tutor.paths import LESSONS, PACKAGE

FARES = b"5,13\n"
MANIFEST = f"""
[corpora.fares]
title = "Taxi fares"
licence = "CC0"
credit = "A taxi"
address = "http://127.0.0.1:1"
loader = "fares"
files = [{{ name = "fares.csv", size = 5, sha256 = "{hashlib.sha256(FARES).hexdigest()}" }}]
"""
LOADER = """
from tutor.kit.corpora import corpus_files

def load():
    return [file.read_bytes() for file in corpus_files("fares")] or "stand-in"
"""


@pytest.fixture
def folder(course):
    (course.folder / "course.toml").write_text(MANIFEST)
    (course.folder / "fares.py").write_text(LOADER)
    yield course.folder
    CORPORA.pop("fares", None)


def test_an_outside_corpus_is_listed_installed_and_loaded(tutor, folder, tmp_path):
    assert "fares: Taxi fares" in tutor("--course", folder, "data", "list")[1]
    assert load_corpus("fares") == "stand-in"
    (tmp_path / "fares.csv").write_bytes(FARES)
    assert tutor("--course", folder, "data", "add", tmp_path)[0] == 0
    assert load_corpus("fares") == [FARES]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('licence = "CC0"', "", "licence"),
        ('"fares.csv"', '"../fares.csv"', "name"),
        ("corpora.fares", 'corpora."a/b"', "key"),
        ("size = 5", 'size = "5"', "size"),
        ("corpora.fares", "corpora.morfitt", "Another course"),
    ],
)
def test_a_faulty_declaration_is_named(tutor, folder, old, new, told):
    (folder / "course.toml").write_text(MANIFEST.replace(old, new))
    code, output, _ = tutor("verify", folder)
    assert code == 1
    assert re.search(rf"course.toml:2: .*{told}", output)


def test_any_course_reaches_a_built_in_corpus_by_name():
    assert len(load_corpus("morfitt").train) == 1514
    use_language("fr")
    assert [label_name("morfitt", label) for label in ("surgery", "x")] == ["chirurgie", "x"]


def lines_matching(pattern, files):
    lines = (line for file in files for line in file.read_text().splitlines())
    return [line for line in lines if re.search(pattern, line, re.IGNORECASE)]


def test_the_engine_names_no_corpus_and_imports_no_course():
    names = [*CORPORA, *(f"lessons.{course.name}" for course in built_in_courses())]
    assert lines_matching("|".join(names), PACKAGE.rglob("*.py")) == []


def test_lessons_import_only_the_kit():
    pattern = r"^\s*(from|import) (lessons|tutor(?!\.kit\b))"
    assert lines_matching(pattern, LESSONS.rglob("*.py")) == []


def test_no_import_holds_a_lessons_number():
    files = [*LESSONS.rglob("*.py"), *(LESSONS.parent / "tests").rglob("*.py")]
    assert lines_matching(r"^\s*(from|import) .*\blesson\d", files) == []


def test_the_kit_is_light():
    code = "import sys, tutor.kit.corpora; print({'numpy', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
