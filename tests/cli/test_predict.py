import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from tests.classifier.toys import toy_examples, write_table
from tutor.cli.main import main

SAMPLES = Path(__file__).parents[1] / "classifier/samples"
MODEL = Path(__file__).parents[1] / "classifier/format1/best.model"


@pytest.fixture(params=["first", "best"])
def model(request, tmp_path, capsys):
    table, path = write_table(tmp_path / "reviews.csv", toy_examples()), str(tmp_path / "m")
    assert main(["train", "--data", str(table), "--model", request.param, "--save", path]) == 0
    capsys.readouterr()
    return path


def test_a_saved_model_labels_the_lines_of_a_file(model, tmp_path, capsys):
    (tmp_path / "new.txt").write_text("la soupe au fromage\nun serveur sans sourire \x1b[2J\n")
    assert main(["predict", model, str(tmp_path / "new.txt")]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "food\tla soupe au fromage",
        "service\tun serveur sans sourire \\x1b[2J",
    ]


def test_json_has_every_probability(model, tmp_path, capsys):
    table = write_table(tmp_path / "new.csv", [("soupe fromage, addition euros", ["?"])])
    assert main(["predict", model, str(table), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["text"] == "soupe fromage, addition euros"
    assert set(answer["labels"]) == {"food", "price"}
    assert min(answer["probabilities"], key=answer["probabilities"].get) == "service"


def test_standard_input_is_labelled_without_loading_torch(model):
    command = [sys.executable, "-X", "importtime", "-m", "tutor", "predict", model]
    done = subprocess.run(command, input="tarif en euros\n", capture_output=True, text=True)
    assert done.stdout == "price\ttarif en euros\n"
    imported = {line.split()[-1] for line in done.stderr.splitlines()}
    assert imported & {"numpy", "torch", "sklearn", "scipy"} == {"numpy"}


def test_a_model_of_the_practice_corpus_says_so(tmp_path, capsys):
    main(["train", "--epochs", "1", "--save", str(tmp_path / "m")])
    (tmp_path / "new.txt").write_text("un virus\n")
    capsys.readouterr()
    assert main(["predict", str(tmp_path / "m"), str(tmp_path / "new.txt")]) == 0
    assert "synthetic" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent", "Cannot read"), (".", "not an ordinary file"), ("t", "not a model")],
)
def test_a_wrong_model_file_is_named(tmp_path, capsys, name, cause):
    (tmp_path / "t").write_text("text,labels\n")
    assert main(["predict", str(tmp_path / name), str(tmp_path / "t")]) == 2
    assert cause in capsys.readouterr().err


@pytest.fixture
def predict(tutor, tmp_path, monkeypatch):
    """The answers and the notice for some bytes, which are the same from a file and from a pipe."""

    def run(content, *options):
        content = content.encode() if isinstance(content, str) else content
        (tmp_path / "new.csv").write_bytes(content)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        code, out, err = tutor("predict", MODEL, tmp_path / "new.csv", "--json", *options)
        assert (code, out, err) == tutor("predict", MODEL, "--json", *options)
        return [json.loads(line) for line in out.splitlines()], err

    return run


PROSE = ["Oui, il tousse.", "", '"Non", dit-elle.', '"Enfin, il dort.']


@pytest.mark.parametrize(
    ("content", "options", "texts"),
    [
        ("\r\n".join(PROSE), [], PROSE),
        ("It cost 1,000\nI paid 2,500\n", [], ["It cost 1,000", "I paid 2,500"]),
        ("Hello,world\n", [], ["Hello,world"]),
        ("Bad\nGood\nComment?\nFine\n", [], ["Bad", "Good", "Comment?", "Fine"]),
        ("\n\n", [], ["", ""]),
        ("a,b\nc,d\n", ["--lines"], ["a,b", "c,d"]),
        ("id,text\n1,One\n2,\n\n,\n5,Five\n\n", [], ["One", "", "", "", "Five"]),
        ("id,text\n1,One\nid,text\n2,Two\n", [], ["One", "", "Two"]),
        ('text\n"One,\ntwo"\n\nThree, four\n', [], ["One,\ntwo", "", "Three, four"]),
        ("Feedback\nCold, late\nGood\n", ["--text-column", "Feedback"], ["Cold, late", "Good"]),
        ("Notes\nOne, two\nA, b\n", ["--text-column", "notes"], ["One, two", "A, b"]),
        ("Notes\nOne, two\nA, b\n", ["--header"], ["One, two", "A, b"]),
        ("Export, May\n\nid,text\n1,One\n", [], ["One"]),
        ("text\nGood\n", ["--no-header"], ["text", "Good"]),
        ("1\tThe soup\n2\tThe staff\n", [], ["The soup", "The staff"]),
        ('{"text": "One"}\n{"id": 2}\n{"text": "Three"}\n\n', [], ["One", "", "Three"]),
        ("text\nCafé\n".encode("cp1252"), ["--encoding", "cp1252"], ["Café"]),
        (
            (SAMPLES / "predict-piped.csv").read_text(),
            [],
            ["See you at the station", "Win a prize now"],
        ),
    ],
)
def test_each_row_gets_one_result_in_order(predict, content, options, texts):
    answers, _notice = predict(content, *options)
    assert [(answer["row"], answer["text"]) for answer in answers] == list(enumerate(texts, 1))
    assert [bool(answer["labels"]) for answer in answers] == list(map(bool, texts))


def test_labels_are_not_taken_for_the_texts(tutor, tmp_path):
    (tmp_path / "new.csv").write_text("id,labels\n1,sport\n2,health\n")
    code, out, err = tutor("predict", MODEL, tmp_path / "new.csv")
    assert (code, out, "--text-column" in err) == (2, "", True)


def test_a_first_line_that_may_be_a_header_is_pointed_out(predict):
    answers, notice = predict((SAMPLES / "predict-one-column.csv").read_text())
    assert len(answers) == 3
    assert "If “Feedback” is a header, add --header" in notice


@pytest.fixture
def output(tutor, tmp_path):
    def run(content, name):
        (tmp_path / "new.csv").write_text(content)
        for _time in range(2):  # an earlier output may be replaced
            assert (
                tutor("predict", MODEL, tmp_path / "new.csv", "--output", tmp_path / name)[0] == 0
            )
        return tmp_path / name

    return run


RISKY = 'n;text\n-1,5;"Flu cases;=2+2"\n2;\n3;=Flu cases\n'


def test_the_table_comes_back_with_its_labels_and_no_formula(output):
    lines = output(RISKY, "out.csv").read_text(encoding="utf-8-sig").splitlines()
    assert list(csv.reader(lines, delimiter=";")) == [
        ["n", "text", "predicted_labels"],
        ["-1,5", "Flu cases;'=2+2", "health"],
        ["2", "", ""],
        ["3", "'=Flu cases", "health"],
    ]


def test_a_workbook_holds_text_and_no_formula(output):
    page = openpyxl.load_workbook(output(RISKY + "4;Flu \x1b\n", "out.xlsx")).active
    assert [cell.value for cell in page[4]] == ["3", "=Flu cases", "health"]
    assert (page["B4"].data_type, page.max_row) == ("s", 5)


def test_json_lines_keep_their_values(output):
    record = {"id": 7, "text": "Flu cases", "meta": {"seen": [True]}}
    written = json.loads(output(json.dumps(record), "out.jsonl").read_text())
    assert written == record | {"predicted_labels": ["health"]}


@pytest.mark.parametrize(
    ("name", "cause"),
    [("new.csv", "being labelled"), ("mine.csv", "not replaced"), ("out.pdf", "must end in")],
)
def test_the_output_replaces_nothing_of_the_users(tutor, tmp_path, name, cause):
    files = {tmp_path / "new.csv": "text,predicted_labels\nFlu,\n", tmp_path / "mine.csv": "a,b\n"}
    for path, content in files.items():
        path.write_text(content)
    code, _out, err = tutor("predict", MODEL, tmp_path / "new.csv", "--output", tmp_path / name)
    assert (code, cause in err) == (2, True)
    assert {path: path.read_text() for path in files} == files
