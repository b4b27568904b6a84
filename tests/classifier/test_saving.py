import json
import pickle
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

from tests.classifier.toys import last
from tutor.classifier import saving
from tutor.classifier.models import load_trainer
from tutor.errors import InputError

FROZEN = Path(__file__).with_name("format1")
TEXTS = ["Une soupe très coûteuse", "", "zzz"]


@pytest.fixture(params=["first", "best"])
def model(request, toy):
    return last(load_trainer(request.param)(toy, 2, 0)).kept.model


@pytest.fixture
def saved(model, tmp_path):
    saving.save(model, tmp_path / "m")
    return tmp_path / "m"


def test_a_loaded_model_answers_as_it_did(model, saved):
    loaded = saving.load(saved)
    assert np.array_equal(loaded.scores(TEXTS), model.scores(TEXTS))
    for field in ("labels", "threshold", "at_least_one", "synthetic"):
        assert getattr(loaded, field) == getattr(model, field)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


@pytest.mark.parametrize("prefix", [b"", saving.FIRST_LINE])
def test_a_pickle_is_refused_unopened(tmp_path, prefix):
    (tmp_path / "m").write_bytes(prefix + pickle.dumps(Trap(tmp_path / "sprung")))
    with pytest.raises(InputError, match=r"not a model|damaged"):
        saving.load(tmp_path / "m")
    assert not (tmp_path / "sprung").exists()


@pytest.mark.parametrize(
    "change",
    [
        {"labels": []},
        {"labels": ["a", "a", "b"]},
        {"labels": [[], 2, 3]},
        {"terms": ["few"]},
        {"threshold": 7.0},
        {"threshold": float("nan")},
        {"threshold": "0.5"},
        {"surprise": 1},
    ],
)
def test_an_unsound_header_is_refused(saved, change):
    first_line, header, floats = saved.read_bytes().split(b"\n", 2)
    header = json.dumps(json.loads(header) | change).encode()
    saved.write_bytes(b"\n".join([first_line, header, floats]))
    with pytest.raises(InputError, match="damaged"):
        saving.load(saved)


def test_a_file_cut_anywhere_is_refused(saved):
    data = saved.read_bytes()
    for end in [*range(0, len(data), 37), len(data) - 4, len(data) - 1]:
        saved.write_bytes(data[:end])
        with pytest.raises(InputError):
            saving.load(saved)


def test_an_altered_file_is_refused_or_gives_finite_scores(saved):
    data, random = saved.read_bytes(), Random(0)
    for _ in range(150):
        altered = bytearray(data)
        altered[random.randrange(len(data))] = random.randrange(256)
        saved.write_bytes(altered)
        with suppress(InputError):
            assert np.isfinite(saving.load(saved).scores(TEXTS)).all()


def test_weights_that_are_not_numbers_are_refused(model, saved):
    saving.save(replace(model, bias=model.bias * np.nan), saved)
    with pytest.raises(InputError, match="damaged"):
        saving.load(saved)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"tutor-model 2\n{}", "another version"), (saving.FIRST_LINE + b"[" * 10**6, "damaged")],
    ids=["newer", "nested"],
)
def test_other_files_name_their_cause(tmp_path, data, cause):
    (tmp_path / "m").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        saving.load(tmp_path / "m")


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "m").open("wb") as file:
        file.write(saving.FIRST_LINE)
        file.truncate(400_000_001)
    with pytest.raises(InputError, match="400 MB"):
        saving.load(tmp_path / "m")


@pytest.mark.parametrize("name", ["first", "best"])
def test_a_model_saved_by_the_first_release_keeps_its_answers(tutor, tmp_path, name):
    """These learned from texts with one label each, and may still give a text several."""
    answers = map(json.loads, (FROZEN / "answers.jsonl").read_text().splitlines())
    expected = [answer for answer in answers if answer["model"] == name]
    (tmp_path / "new.txt").write_text("\n".join(answer["text"] for answer in expected))
    printed = tutor("predict", FROZEN / f"{name}.model", tmp_path / "new.txt", "--json")[1]
    for found, answer in zip(map(json.loads, printed.splitlines()), expected, strict=True):
        assert found["labels"] == answer["labels"]
        assert found["probabilities"] == pytest.approx(answer["probabilities"], abs=1e-5)
