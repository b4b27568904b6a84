import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.classifier.toys import toy_examples, write_table
from tutor.cli.main import main

SAMPLES = Path(__file__).parents[1] / "classifier/samples"
RESULT = {"corpus", "synthetic", "parameters", "threshold", "validation_f1", "seconds"}


@pytest.fixture
def table(tmp_path):
    return write_table(tmp_path / "reviews.csv", toy_examples())


@pytest.fixture
def train(capsys):
    def run(*args):
        assert main(["train", "--json", *map(str, args)]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_json_is_a_line_an_epoch_and_then_the_result(train):
    *epochs, result = train("--epochs", 3)
    assert [line["epoch"] for line in epochs] == [1, 2, 3]
    assert set(result) == RESULT
    assert result["synthetic"] is True
    assert result["validation_f1"] == max(line["validation_f1"] for line in epochs)


def test_people_are_told_that_the_practice_corpus_is_synthetic(capsys):
    assert main(["train", "--epochs", "1"]) == 0
    printed = capsys.readouterr()
    assert "Synthetic" in printed.out
    assert "tutor data get" in printed.err
    assert "“veterinary” would score 0.068" in printed.out


def test_the_real_corpus_gives_the_lessons_model(train, real_data):
    result = train("--data", real_data / "morfitt")[-1]
    assert (result["corpus"], result["synthetic"]) == ("morfitt", False)
    assert result["parameters"] == 1_453_836
    assert result["validation_f1"] >= 0.66


@pytest.mark.parametrize("model", ["first", "best"])
def test_own_texts_train_repeatably_and_are_tested_only_on_request(train, table, model):
    *epochs, result = train("--data", table, "--model", model, "--seed", 3)
    *again, tested = train("--data", table, "--model", model, "--seed", 3, "--test")
    assert epochs == again != train("--data", table, "--model", model, "--seed", 4)[:-1]
    assert set(tested) - set(result) == {"test_f1"}
    assert (tested["corpus"], tested["synthetic"]) == ("reviews.csv", False)
    assert tested["test_f1"] > 0.9


def test_labels_cannot_act_on_the_terminal(tmp_path, capsys):
    examples = [(text, [f"\x1b[2j{labels[0]}"]) for text, labels in toy_examples()]
    assert main(["train", "--data", str(write_table(tmp_path / "t.csv", examples))]) == 0
    printed = capsys.readouterr().out
    assert "\x1b" not in printed
    assert "food" in printed


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--epochs", "0"], "from 1 to 1,000"),
        (["--epochs", "1000000", "--model", "best"], "from 1 to 1,000"),
        (["--seed", "-1"], "seed"),
        (["--data", "absent.csv"], "absent.csv"),
        (["--data", "."], "train.tsv"),
        (["--text-column", "text"], "--data FILE"),
        (["--save", "absent/m"], "folder does not exist"),
        (["--save", "."], "not an ordinary file"),
        (["--data", "reviews.csv", "--save", "reviews.csv"], "is not a model"),
    ],
)
def test_bad_input_is_refused_before_training(table, monkeypatch, capsys, args, cause):
    monkeypatch.chdir(table.parent)
    assert main(["train", *args]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert not printed.out


def test_what_was_understood_is_said(tutor):
    code, out, err = tutor("train", "--data", SAMPLES / "empty-label.csv", "--json")
    assert (code, json.loads(out.splitlines()[-1])["skipped_rows"]) == (0, 1)
    assert err.splitlines() == [
        "Texts: 12, from column “text” (8 training, 2 validation, 2 test).",
        "Labels: 3, from column “label”: “economy”, “health”, “sport”.",
        "Each text has one label, so each prediction will have one.",
        "Skipped 1 row without a text or a label: empty-label.csv:14.",
    ]


@pytest.mark.parametrize("model", ["first", "best"])
def test_one_label_each_gives_one_label_each(tutor, tmp_path, model):
    data, saved = SAMPLES / "one-label-each.csv", tmp_path / "m"
    assert "threshold" not in tutor("train", "--data", data, "--model", model, "--save", saved)[1]
    (tmp_path / "new.txt").write_text(data.read_text() + "zzz\nThe match, the flu, the bank\n")
    lines = tutor("predict", saved, tmp_path / "new.txt", "--lines", "--json")[1].splitlines()
    assert len(lines) == 15
    for answer in map(json.loads, lines):
        probabilities = answer["probabilities"]
        assert answer["labels"] == [max(probabilities, key=probabilities.get)]
        assert sum(probabilities.values()) == pytest.approx(1)


def test_a_test_split_of_training_texts_gets_no_score(tutor, tmp_path):
    examples = toy_examples()
    for name, part in [("train", examples[:100]), ("dev", examples[100:]), ("test", examples[:9])]:
        write_table(tmp_path / f"{name}.csv", part)
    code, out, err = tutor("train", "--data", tmp_path, "--test")
    assert (code, out) == (2, "")
    assert "Left 9 texts out of the scores" in err
    assert "No test text is left" in err


@pytest.mark.parametrize(
    "failure", ["ModuleNotFoundError('No module named torch')", "OSError('libtorch.so')"]
)
def test_without_a_working_torch_only_the_first_model_is_refused(table, tmp_path, failure):
    (tmp_path / "torch.py").write_text(f"raise {failure}")

    def run(*args):
        command = [sys.executable, "-m", "tutor", *args]
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    refused = run("train", "--data", table)
    assert refused.returncode == 2
    assert "needs torch" in refused.stderr.splitlines()[-1]
    assert (
        run("train", "--data", table, "--model", "best", "--save", tmp_path / "m").returncode == 0
    )
    assert run("predict", tmp_path / "m", table).stdout.count("\n") == 160
