import json
import shutil
import subprocess
import sys
from functools import partial

import pytest

from tutor.course import sources
from tutor.course.catalogue import Catalogue, course_folders

# Unseeded, in the order of a set, and with a `math` that it does not import.
CHANCY = """import random
import numpy
def predict(train_numbers, train_labels, numbers):
    limit = 40 + int(list({str(n) for n in range(20)})[0])
    return [math.floor(n + random.gauss(0, 9) + 9 * numpy.random.randn()) > limit for n in numbers]
"""
# Runs an export where the tutor cannot be imported, in any process.
NO_TUTOR = "raise ImportError('an export must not import the tutor')"


@pytest.fixture
def small(tutor, sample):
    return partial(tutor, "--course", sample)


def check(tutor, folder, name, code, *options):
    (folder / "program.py").write_text(code)
    status, output, _ = tutor("check", name, folder / "program.py", "--json", *options)
    result = json.loads(output)
    assert status == (not result["passed"])
    return result


def exported_score(tutor, name, folder):
    assert tutor("export", "--project", name, folder)[0] == 0
    (folder / "tutor.py").write_text(NO_TUTOR)
    done = subprocess.run([sys.executable, folder / "run.py"], capture_output=True, text=True)
    assert not done.returncode, done.stderr
    return float(done.stdout.split()[-1])


def test_a_run_is_scored_recorded_and_carried_by_a_backup(small, tmp_path, monkeypatch):
    assert check(small, tmp_path, "letters", small("show", "letters")[1])["score"] > 1
    result = check(small, tmp_path, "sizes", small("show", "sizes")[1], "--test")
    assert (result["score"], result["test_score"], result["looks"]) == (0.85, 0.5, 1)
    small("backup", tmp_path / "backup")
    monkeypatch.setenv("TUTOR_HOME", str(tmp_path / "elsewhere"))
    small("restore", tmp_path / "backup")
    assert "(project, passed)" in small("list")[1]
    assert [row["id"] for row in json.loads(small("list", "--json")[1])] == ["double"]
    notes = small("export")[1]
    assert "test 0.500" in notes
    assert "for limit in (190" in notes


def test_no_score_and_no_look_for_a_program_that_fails(small, tmp_path):
    result = check(
        small, tmp_path, "sizes", small("show", "sizes", "--level", "scratch")[1], "--test"
    )
    assert result["score"] is None
    assert "looks" not in result
    assert "has a score yet" in small("export", "--project", "sizes", tmp_path / "out")[2]


def test_the_starter_holds_the_learner_s_own_solution(small, tmp_path):
    check(small, tmp_path, "double", "def double(x):\n    return x + x\n")
    assert small("show", "sizes")[1].startswith("# your double\ndef double(x):\n    return x + x")


def test_the_best_run_is_exported_and_scores_the_same(small, tmp_path):
    score = check(small, tmp_path, "sizes", CHANCY)["score"]
    check(small, tmp_path, "sizes", "predict = lambda *_: [0] * 100")
    assert exported_score(small, "sizes", tmp_path / "out") == score > 0.5
    assert (tmp_path / "out/requirements.txt").read_text().startswith("numpy==")
    assert "is not empty" in small("export", "--project", "sizes", tmp_path / "out")[2]
    assert "Cannot write" in small("export", "--project", "sizes", tmp_path / "program.py")[2]
    assert "Name the folder" in small("export", "--project", "sizes")[2]


@pytest.mark.slow
def test_a_classifier_scores_the_same_once_exported_on_each_corpus(tutor, tmp_path, request):
    code = tutor("show", "own-classifier")[1].replace("> 0.5", "> 0.2")
    practice = check(tutor, tmp_path, "own-classifier", code, "--test")
    assert exported_score(tutor, "own-classifier", tmp_path / "practice") == practice["score"]
    request.getfixturevalue("real_data")
    real = check(tutor, tmp_path, "own-classifier", code, "--test")
    assert (practice["synthetic"], real["synthetic"], real["looks"]) == (True, False, 1)
    assert exported_score(tutor, "own-classifier", tmp_path / "real") == real["score"]
    assert not (tmp_path / "real/data").exists()


@pytest.mark.slow
def test_neither_a_late_import_nor_parallel_jobs_move_the_exported_score(tutor, tmp_path):
    code = """import random
def predict(train_rows, train_labels, rows):
    from sklearn import ensemble, model_selection
    forest, depths = ensemble.RandomForestClassifier(3), {"max_depth": [2, 5]}
    forest = model_selection.GridSearchCV(forest, depths, n_jobs=2).fit(train_rows, train_labels)
    return [late and random.random() < 0.5 for late in forest.predict(rows)]
"""
    score = check(tutor, tmp_path, "late-pizzas", code)["score"]
    assert exported_score(tutor, "late-pizzas", tmp_path / "out") == score


@pytest.mark.slow
def test_a_tagger_scores_the_same_once_exported(tutor, tmp_path, real_data):
    code = sources.reference(Catalogue.read(course_folders()).opening("own-tagger"))
    score = check(tutor, tmp_path, "own-tagger", code)["score"]
    assert exported_score(tutor, "own-tagger", tmp_path / "out") == score


def test_the_sample_is_sound(tutor, sample):
    assert tutor("verify", sample)[0] == 0


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("letters/starter.py", "text, strict=True", "text[1:]", "The starter passes"),
        ("letters/solution.py", "text[1:]", "text", "The solution does not pass"),
        ("letters/project.py", "(1.0, 0.5)", "(0.5, 1.0)", "harder than the last"),
        ("letters/scoring.py", "import numpy", "import tutor, numpy", "cannot import the tutor"),
        ("sizes/project.py", '("double",)', '("triple",)', "no exercise “triple”"),
        ("sizes/scoring.py", "np.eye(2)", "np.eye(1)", "IndexError"),
        ("en.md", "idea.learn", "idea.other", "“idea.learn” is missing"),
    ],
)
def test_verify_finds_an_author_s_fault(tutor, sample, tmp_path, file, old, new, fault):
    path = shutil.copytree(sample, tmp_path / "sample") / "lesson01_own" / file
    path.write_text(path.read_text().replace(old, new))
    status, *printed = tutor("verify", tmp_path / "sample")
    assert status == 1
    assert fault in "".join(printed)
