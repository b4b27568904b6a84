"""The lab on the learner's own table reads it as `tutor train` does."""

import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from lessons.multilabel.catching_up import own_file

from tests.classifier.toys import toy_examples, write_table
from tests.lessons.multilabel.test_labs import OWN, shown
from tests.tools.lessons import draw, train
from tutor.errors import InputError
from tutor.kit import LabContext

SAMPLES = Path(__file__).parents[2] / "classifier/samples"


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("windows-1252.csv", {"encoding": "windows-1252", "header": "yes"}),
        ("space-separated-labels.csv", {"label_separator": " "}),
        ("one-column-per-label.csv", {"label_column": "sport,health,economy"}),
        ("comma-labels", {}),
        ("empty-label.csv", {"model": "best"}),
    ],
)
def test_the_lab_says_and_saves_what_its_command_does(tutor, tmp_path, name, values):
    run = train(OWN, values | {"path": str(SAMPLES / name), "save": str(tmp_path / "lab")})
    understood, *_, command = (getattr(each, "text", "") for each in draw(OWN, run=run).drawables)
    code, _out, said = tutor(*shlex.split(command)[1:], "--save", tmp_path / "command")
    assert (code, understood.split()) == (0, said.split())
    assert (tmp_path / "lab").read_bytes() == (tmp_path / "command").read_bytes()


def test_a_refusal_says_where_its_option_is():
    with pytest.raises(InputError, match=r"--encoding.*Format view"):
        train(OWN, {"path": str(SAMPLES / "windows-1252.csv")})


def test_saving_replaces_no_other_file(tmp_path):
    path = str(write_table(tmp_path / "t.csv", toy_examples()))
    with pytest.raises(InputError, match="is not a model"):
        train(OWN, {"path": path, "save": path})


def test_a_single_label_model_is_shown_without_a_threshold(tmp_path):
    examples = [(text, labels[:1]) for text, labels in toy_examples()]
    run = train(OWN, {"path": str(write_table(tmp_path / "t.csv", examples))})
    views = {title: shown(OWN, title, run) for title in ("Curves", "Labels", "Errors", "Try it")}
    assert not [text for text in views.values() if "threshold" in text]
    assert "True label" in views["Errors"]
    assert shown(OWN, "Try it", run, {"your-text": "soupe, dessert et tarif"}).count("✓") == 1


def test_reading_reports_its_rows(tmp_path, monkeypatch):
    monkeypatch.setattr(own_file, "SECONDS_AN_UPDATE", 0.001)
    path = write_table(tmp_path / "t.csv", toy_examples(20_000))
    counts = []
    for update in own_file.train(LabContext(str, None), {"path": str(path), "model": "first"}):
        if "understood" in update.facts:
            break
        counts.append(update.facts["rows"])
    assert counts == sorted(counts)
    assert any(0 < count < 20_000 for count in counts)


def test_a_run_kept_by_the_first_release_is_still_shown(tmp_path):
    path = str(write_table(tmp_path / "t.csv", toy_examples()))
    run = train(OWN, {"path": path})
    settings = {"path": path, "model": "first", "text_column": "text"}
    settings |= {"label_column": "", "label_separator": ""}
    facts = {name: value for name, value in run.facts.items() if name not in ("understood", "rows")}
    assert "--text-column=text" in shown(OWN, "File", replace(run, settings=settings, facts=facts))
