"""The labs, and the figures that show their models, on the practice corpus."""

from dataclasses import replace
from functools import cache

import pytest

from tests.classifier.toys import toy_examples, write_table
from tests.tools.drawing import render
from tests.tools.lessons import draw, find, train
from tutor.classifier import best, metrics, vectoriser
from tutor.course.sources import reference
from tutor.drawing import Look
from tutor.errors import InputError
from tutor.labs import training

TRAIN, OWN = "multilabel/train", "multilabel/own-texts"


@cache
def trained(key=TRAIN, **values):
    return train(key, values)


def shown(key, title, run, values=None, **more):
    """The text of the view with this title, or of a figure."""
    view = list(find(key)[1].views()).index(title) if title else 0
    picture = draw(key, values, view=view, run=run, **more)
    lines = render(picture.drawables, 150, 40, Look.of())
    return " ".join(" ".join(line.plain for line in lines).split())


def altered(exercise, old, new):
    source = reference(find(f"multilabel/{exercise}")[1])
    assert old in source
    return {exercise: source.replace(old, new)}


@pytest.mark.parametrize(
    ("values", "outcome"),
    [
        ({}, "overfitting"),
        ({"learning_rate": 10.0}, "Divergence"),
        ({"learning_rate": 0.001}, "still falling"),
    ],
)
def test_the_outcome_follows_the_curves(values, outcome):
    assert outcome in shown(TRAIN, "Curves", trained(**values))


def test_every_view_draws_at_every_moment_of_a_run():
    _course, lab = find(TRAIN)
    run = replace(trained(), points=(), facts={}, arrays={}, finished=False)
    for update in training.train(lab, None, run.settings | {"epochs": 2, "batch_size": 1024}):
        run = run.after(update)
        pictures = [draw(TRAIN, view=view, run=run) for view in range(len(lab.views()))]
        assert pictures[0].untrained == (not run.points)


def test_scrubbing_finds_the_lowest_validation_loss():
    run = trained()
    turn = min(run.points, key=lambda point: point["validation_loss"])["epoch"]
    assert "lower to go" in shown(TRAIN, "Epochs", run, {"epoch": turn - 1})
    assert "at its lowest" in shown(TRAIN, "Epochs", run, {"epoch": turn})
    assert "past its lowest" in shown(TRAIN, "Epochs", run, {"epoch": turn + 1})


def test_the_labels_view_shows_the_runs_own_scores():
    kept = trained().facts["kept"]
    text = shown(TRAIN, "Labels", trained(), {"threshold": 0.5})
    assert f"here {kept['validation_f1_at_half']:.3f}" in text
    assert f"tuned, {kept['threshold']:.2f} {kept['validation_f1']:.3f}" in text


def test_a_typed_text_gets_twelve_probabilities():
    assert len(draw(TRAIN, view=2, run=trained()).drawables[0].bars) == 12
    assert "no word" in shown(TRAIN, "Try it", trained(), {"your-text": "xyzzy !"})


def test_earlier_runs_are_named_by_what_differs_and_real_ones_stay_apart():
    slow = replace(trained(learning_rate=0.001), arrays={})
    real = replace(slow, facts={**slow.facts, "synthetic": False})
    assert "rate 0.001" in shown(TRAIN, "Settings", trained(), earlier=[slow])
    assert "rate 0.001" not in shown(TRAIN, "Settings", trained(), earlier=[real])


def test_seeds_are_real_runs_and_tell_noise_from_a_gap():
    run = trained(seeds=3)
    assert run.done == run.total
    assert run.facts["other_seeds"][1] == trained(seed=2).facts["kept"]["validation_f1"]
    assert "wider gap" in shown(TRAIN, "Seeds", run, earlier=[trained(learning_rate=0.001)])
    assert "luck could explain" in shown(TRAIN, "Seeds", run, earlier=[trained(seed=2)])


def test_the_exercises_train_the_same_model_as_the_fast_path():
    values = {"epochs": 2, "dim": 8, "label_weights": 0.5}
    run = train(TRAIN, values | {"trainer": "exercises"})
    assert run.code == {"masked-mean": False, "forward": False, "training-step": False}
    for ours, fast in zip(run.points, trained(**values).points, strict=True):
        assert ours["loss"] == pytest.approx(fast["loss"], rel=1e-3)
        assert ours["validation_loss"] == pytest.approx(fast["validation_loss"], rel=1e-3)


@pytest.mark.parametrize(
    ("exercise", "old", "new"),
    [
        ("masked-mean", "return total", "return 0 * total"),
        ("forward", "return scores", "return 0 * scores"),
        ("training-step", "optimizer.step()", "pass"),
    ],
)
def test_it_really_is_the_learners_code_that_trains(exercise, old, new):
    values = {"epochs": 1, "dim": 8}
    run = train(TRAIN, values | {"trainer": "exercises"}, solutions=altered(exercise, old, new))
    assert run.code[exercise] is True
    assert run.points[0]["validation_loss"] > trained(**values).points[0]["validation_loss"] + 1e-3


def test_padded_batches_too_large_for_the_sandbox_are_refused():
    with pytest.raises(InputError, match="60,000,000"):
        train(TRAIN, {"trainer": "exercises", "dim": 1024, "batch_size": 2048})


@pytest.mark.parametrize(
    ("exercise", "old", "new"),
    [("sigmoid", "> threshold", "> 0.9"), ("prf", "2 *", "1 *"), ("weighted-f1", "+=", "=")],
)
def test_it_really_is_the_learners_code_that_scores(exercise, old, new):
    assert "agree on this model" in shown(TRAIN, "Your code", trained())
    solutions = altered(exercise, old, new)
    assert "disagree" in shown(TRAIN, "Your code", trained(), solutions=solutions)


def test_the_learners_scoring_survives_a_diverged_model():
    assert "agree on this model" in shown(TRAIN, "Your code", trained(learning_rate=10.0))


@pytest.mark.parametrize(("error", "has_label"), [("false-alarm", False), ("miss", True)])
def test_errors_are_abstracts_on_the_wrong_side(error, has_label):
    values = {"label": "surgery", "error": error, "threshold": 0.3}
    passage = draw("multilabel/threshold/errors", values, run=trained()).drawables[-1]
    assert ("surgery" in passage.title) == has_label
    assert (float(passage.title.split()[1].rstrip(".")) <= 0.3) == has_label
    assert {"accent", "second"} <= {span.tone for span in passage.spans}


@pytest.mark.parametrize("example", [1, 2, 3])
def test_every_word_of_an_error_can_be_read_beside_the_controls(example):
    def picture(**values):
        return draw("multilabel/threshold/errors", {"example": example, **values}, run=trained())

    def text_of(drawables):
        return "".join(span.text for span in drawables[-1].spans).removeprefix("… ")

    steps = picture().controls[-1]
    views = [picture(**{steps.name: at}).drawables for at in steps.options]
    assert len(views) > 1
    for here, later in zip(views, [*map(text_of, views[1:]), ""], strict=True):
        screen = "".join(line.plain for line in render(here, 40, 15, Look.of()))
        assert "".join(text_of(here).removesuffix(later).split()) in "".join(screen.split())


def test_thresholds_chosen_on_few_abstracts_flatter_them_on_average():
    gaps = []
    for number in range(1, 9):
        bars = draw("multilabel/threshold/flattery", {"draw": number}, run=trained()).drawables[0]
        gaps.append(bars.bars[0].value - bars.bars[1].value)
    assert sum(gaps) / len(gaps) > 0.03


def test_the_ladder_climbs_from_the_first_model_to_the_best():
    run, first = trained("multilabel/ladder"), trained().facts["kept"]
    rungs = run.facts["rungs"]
    assert (len(rungs), run.done) == (8, run.total)
    assert rungs[:2] == [first["validation_f1_at_half"], first["validation_f1"]]
    assert rungs[-1] == trained("multilabel/final-exam").facts["validation"] > rungs[1]


def test_a_synthetic_mark_never_stands_beside_published_ones():
    text = shown("multilabel/final-exam", "Result", trained("multilabel/final-exam"))
    assert "synthetic" in text
    assert "reported range" not in text


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (0.72, 0.75, "above"),
        (0.69, 0.72, "cannot tell"),
        (0.63, 0.66, "not its top"),
        (0.5, 0.6, "below"),
    ],
)
def test_the_standing_follows_the_interval(low, high, verdict):
    run = trained("multilabel/final-exam")
    run = replace(run, facts={**run.facts, "synthetic": False, "low": low, "high": high})
    assert verdict in shown("multilabel/final-exam", "Result", run)


@pytest.mark.parametrize("model", ["first", "best"])
def test_own_texts_get_the_same_views(tmp_path, model):
    path = write_table(tmp_path / "my reviews.csv", toy_examples())
    run = train(OWN, {"path": f"'{path}'", "model": model})
    assert run.facts["kept"]["validation_f1"] > 0.9
    assert f"--model {model} --test" in shown(OWN, "File", run)
    assert shown(OWN, "Try it", run, {"your-text": "soupe et dessert"}).startswith("food")
    assert all(shown(OWN, title, run) for title in ("Columns", "Curves", "Labels", "Errors"))


def test_unclear_columns_are_picked_on_screen(tmp_path):
    rows = (f"{text},{text} bis,{labels[0]},{labels[-1]}" for text, labels in toy_examples())
    (tmp_path / "t.csv").write_text("\n".join(["title,body,tags,labels", *rows]))
    values = {"path": str(tmp_path / "t.csv")}
    with pytest.raises(InputError, match="Columns view"):
        train(OWN, values)
    assert draw(OWN, values, view=1).controls[0].options == ["", "title", "body", "tags", "labels"]
    assert train(OWN, values | {"text_column": "body", "label_column": "tags"}).points


@pytest.mark.parametrize("path", ["absent.csv", "~nobody-at-all/t.csv", "a" * 5000, "a\0b"])
def test_a_wrong_path_is_named(path):
    with pytest.raises(InputError, match="no file at"):
        train(OWN, {"path": path})


def test_the_prose_matches_the_recipe(says):
    says("training/choices", f"from {metrics.THRESHOLDS[0]} to {metrics.THRESHOLDS[-1]}")
    says("catching-up/experts", f"{best.TOPICS} topics")
    assert len(best.Recipe().members) == 3
    pieces = (
        ", ".join(vectoriser.ngrams_of("virus")[1:]).replace(",  ", ", \\_").replace(" ,", "\\_,")
    )
    says("catching-up/families", f"\\_{pieces.strip()}\\_")


def test_a_rise_is_not_called_overfitting_when_the_training_loss_is_flat():
    losses = [(0.21, 0.225), (0.190, 0.208), (0.189, 0.226), (0.189, 0.226)]
    points = tuple(
        {**point, "loss": loss, "validation_loss": validation_loss}
        for point, (loss, validation_loss) in zip(trained().points, losses, strict=False)
    )
    assert "levelled off" in shown(TRAIN, "Curves", replace(trained(), points=points))
