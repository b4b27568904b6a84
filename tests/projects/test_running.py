import threading
from dataclasses import replace
from textwrap import indent

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.course import sources
from tutor.course.python import load_project
from tutor.kit import Goals
from tutor.progress import Progress
from tutor.projects import wording
from tutor.projects.comparing import gap, pack
from tutor.projects.runner import Runner
from tutor.projects.running import load_data, run_project
from tutor.projects.runs import best_run, kept_runs
from tutor.projects.symptoms import misfit

ABOVE = "[n >= {} for n in numbers]"


def program(body):
    return "def predict(train_numbers, train_labels, numbers):\n" + indent(body, "    ")


def epochs(*limits):
    return "\n".join(f"yield {ABOVE.format(limit)}" for limit in limits)


@pytest.fixture
def run(steps, sandboxes):
    return lambda body, **options: run_project(steps["sizes"], program(body), sandboxes, **options)


def test_the_last_predictions_count_and_the_curve_comes_live(run):
    seen = []
    result = run("print('hi')\n" + epochs(90, 50, 60), on_change=seen.append)
    assert (result.curve, result.score, result.passed) == ((0.6, 1.0, 0.9), 0.9, True)
    assert {(0.6,), (0.6, 1.0)} <= {each.curve for each in seen}
    assert result.printed == "hi\n"


@pytest.mark.parametrize(("limit", "passed"), [(70, True), (71, False)])
def test_the_mark_itself_passes(run, limit, passed):
    assert run(f"return {ABOVE.format(limit)}").passed is passed


@pytest.mark.parametrize("wrap", ["tuple", "numpy.array", "(lambda x: numpy.array(x, float))"])
def test_arrays_and_tuples_serve_as_lists(run, wrap):
    assert run(f"import numpy\nreturn {wrap}({ABOVE.format(50)})").score == 1


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("pass", "Is a return missing?"),
        ("return [0] * 99", "predictions should be a list of length 100, and has length 99."),
        ("return [[0]] * 100", "predictions[0] should be a number, and is [0]."),
        ("yield from [0] * 100", "should be a list of length 100, and is 0."),
        ("return [0] * 99 + [math.nan]", "predictions[99] is NaN"),
        ("return [0.5] * 100", "neither 0 nor 1"),
        ("yield from ()", "without yielding"),
        ("while True: yield [0] * 100", "more than 1000 times"),
        ("yield [0] * 100\n1 / 0", "line 3  1 / 0"),
        ("return (", "Python cannot read this"),
    ],
)
def test_a_run_without_a_score_says_why(run, steps, body, said):
    result = run(body)
    assert (result.score, result.passed) == (None, False)
    assert said in " ".join([result.problem, *wording.advice(steps["sizes"], result)])


@pytest.mark.parametrize(
    ("body", "symptoms"),
    [
        ("return [0] * 100", ("all-noes",)),
        ("return [1] * 100", (".constant",)),
        ("print('loss', math.nan)\nreturn [0] * 100", (".printed-nan", "all-noes")),
        ("print('banana')\n" + epochs(90), ()),
        ("f = lambda loss: loss.backward()\nreturn [0] * 100", (".no-step",)),
        ("f = lambda a, b: a.backward() or b.step()\nreturn [0] * 100", (".no-zero-grad",)),
        ("f = lambda a, w: a.backward() or w.grad\nreturn [0] * 100", ("all-noes",)),
        (epochs(90, 90, 90), (".flat",)),
        (epochs(50, 50, 50), ()),
        (epochs(70, 50, 65), (".peaked",)),
        (epochs(95, 90, 80), (".improving",)),
    ],
)
def test_symptoms(run, body, symptoms):
    assert run(body).symptoms == symptoms


def test_an_error_is_explained_as_in_an_exercise(run):
    assert "Did you mean `numbers`?" in run("return nubmers").problem


def test_what_was_printed_survives_a_crash_and_stays_text(run):
    # Several times, since the output and the news of the crash race each other.
    assert {run("print('\\x1b[2J', end='')\n1 / 0").printed for _ in range(20)} == {"\\x1b[2J"}


def test_a_probe_a_loss_and_a_time_budget(steps, sandboxes):
    step = steps["letters"]
    right = run_project(step, sources.reference(step), sandboxes)
    assert right.score == pytest.approx(-np.log2([21 / 23, 21 / 23, 20 / 22]).mean())
    assert right.passed
    blind = run_project(step, "train = len\nprobabilities = lambda *_: [1, 1, 1]", sandboxes)
    assert (blind.score, blind.passed) == (pytest.approx(np.log2(3)), False)
    assert best_run(load_project(step), [right, blind], False) == right
    sure = run_project(step, "train = len\nprobabilities = lambda *_: [1, 0, 0]", sandboxes)
    assert (sure.score, sure.problem) == (None, "These predictions score inf.")
    assert "named probabilities" in run_project(step, "train = len", sandboxes).problem
    slow = run_project(step, "def train(text):\n  print('begun')\n  while True: 0", sandboxes)
    assert "time limit of 1 s" in slow.problem
    assert slow.printed == "begun\n"


def test_the_answers_never_enter_the_sandbox(run, steps, sandboxes, monkeypatch):
    sandbox, sent = sandboxes.get(steps["sizes"].libraries()), []
    stream = sandbox.stream
    monkeypatch.setattr(sandbox, "stream", lambda *a, **k: sent.append(a) or stream(*a, **k))
    run("pass")
    holdout = load_data(steps["sizes"]).validation
    assert repr(holdout.inputs) in repr(sent)
    assert repr(holdout.answers) not in repr(sent)


def test_a_gap_is_beyond_chance_only_when_it_is_wide(run, steps):
    project, data = load_project(steps["sizes"]), load_data(steps["sizes"])
    exact, near, far = (run(epochs(limit)) for limit in (50, 51, 70))
    assert not gap(project, data, exact, near).beyond_chance
    wide = gap(project, data, far, exact)
    assert wide.beyond_chance
    assert wide.by_label == [("small", 1, 1), ("large", 0.6, 1)]
    # 20 of 100 examples differ, so the count in a redraw is binomial: 12 to 28.
    assert (wide.low, wide.difference, wide.high) == pytest.approx((0.12, 0.2, 0.28), abs=0.011)
    others = {"synthetic": True}, {"tallies": "?"}, {"tallies": pack(np.ones((9, 2, 2)))}
    assert not any(gap(project, data, exact, replace(far, **other)) for other in others)


def test_a_new_run_replaces_the_one_under_way_and_both_are_kept(steps, sandboxes):
    step, progress, changed = steps["sizes"], Progress(), threading.Semaphore(0)
    runner = Runner(progress, sandboxes, changed.release)
    runner.start(step, program(epochs(50) + "\nwhile True: 0"))
    while not runner.run.curve:
        changed.acquire()
    runner.start(step, program(epochs(90)))
    while runner.running:
        changed.acquire()
    progress.save()
    kept = kept_runs(Progress(), step.key)
    assert [(run.status, run.score) for run in kept] == [("stopped", None), ("scored", 0.6)]
    assert not step.is_done(progress)


@given(st.floats(0.59, 0.61))
def test_a_score_is_never_rounded_across_a_mark(score):
    assert (float(wording.shown(score, Goals((0.6,)))) >= 0.6) == (score >= 0.6)


@given(st.recursive(st.none() | st.floats() | st.text(max_size=2), st.lists, max_leaves=6))
def test_only_the_right_shape_fits(got):
    try:
        array = np.array(got)
        fits = array.shape == (2, 1) and array.dtype == float and np.isfinite(array).all()
    except ValueError:
        fits = False
    assert (not misfit(got, [[0], [1]])) == fits
    assert not misfit([[0.5], [True]], [[0], [1]])
