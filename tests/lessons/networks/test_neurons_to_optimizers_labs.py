"""The gradient check, the digit reader, the tuning lab and the broken program."""

import re
from functools import cache

import numpy as np
import pytest
from lessons.networks.autograd import labs as checking
from lessons.networks.reading_digits import labs as reading
from lessons.networks.reading_digits.figures import sketch

from lessons.networks.models.digits import accuracy, scores, splits
from tests.tools.lessons import draw, find, sandboxes, train
from tutor.checking.answers import read_answers
from tutor.projects import programs
from tutor.projects.running import load_data, run_project

CHECK, DIGITS, TUNING = "networks/gradient-check", "networks/digits", "networks/tuning"


@cache
def reader():
    return train(DIGITS)


def verdict(lab, values=None, **options):
    return draw(lab, values, run=train(lab, values, **options)).drawables[-1].text


def answer(exercise, mistake=None):
    answers = read_answers(find(f"networks/{exercise}")[1])
    return next(each.code for each in answers if each.mistake == mistake)


def test_other_right_answers_pass_the_gradient_check():
    solutions = {exercise: answer(exercise) for exercise in checking.EXERCISES}
    assert verdict(CHECK, solutions=solutions).startswith("Every gradient agrees")


@pytest.mark.parametrize("fault", ["multiply", "relu", "bias"])
def test_a_planted_fault_is_named(fault):
    assert verdict(CHECK, {"fault": fault}).endswith(f" {fault}.")


def test_a_fault_of_the_learners_is_named():
    solutions = {"add-multiply": answer("add-multiply", "sum-shared")}
    assert verdict(CHECK, solutions=solutions).endswith(" add.")


def test_the_reader_gets_97_percent_of_the_test_digits_and_says_so():
    share = accuracy(*splits()["test"], reader().arrays)
    assert share >= 0.97
    opened = draw("networks/reading-digits/envelope", {"reveal": True}, run=reader())
    assert f"{round(share * 450)} of 450" in opened.drawables[0].text


def test_other_right_answers_train_the_same_reader():
    run = train(DIGITS, solutions={exercise: answer(exercise) for exercise in reading.EXERCISES})
    assert run.code == dict.fromkeys(reading.EXERCISES, True)
    assert run.arrays["w1"] == pytest.approx(reader().arrays["w1"], abs=1e-6)


def test_it_is_the_learners_code_that_trains():
    run = train(DIGITS, {"hidden": 8}, solutions={"descend": answer("descend", "unmoved")})
    assert len({point["validation"] for point in run.points}) == 1


def test_the_seven_of_the_prose_is_read_until_it_is_moved():
    keys = re.search(r"\d{6,}", find("networks/reading-digits/draw")[1].plain)[0]
    seven = sketch(keys)[0].reshape(8, 8)
    images = np.array([seven.ravel(), np.roll(seven, -2, axis=1).ravel()])
    centred, moved = scores(images, reader().arrays).argmax(axis=1)
    assert centred == 7 != moved


def test_a_lifted_pen_leaves_no_ink_and_no_pen_leaves_the_page():
    assert not sketch("5" + "3" * 20)[0].any()
    assert [sketch(key * 20)[1][0] for key in "7913"] == [0, 7, 56, 63]


def test_torch_draws_the_same_curve():
    run = train("networks/digits-in-torch")
    own, torch = (np.array(run.curve("epoch", name))[:, 1] for name in ("own", "torch"))
    assert own == pytest.approx(torch, abs=1e-9)
    assert own[-1] < own[0] / 10


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({}, "not yet mastered"),
        ({"start": 0.0}, "hardly better than a guess"),
        ({"start": 10.0}, "very sure of its errors"),
        ({"optimizer": "adam", "rate": 0.01}, "overfitting"),
        ({"optimizer": "adam", "decay": 1.0}, "fits its training digits well"),
    ],
)
def test_the_tuning_lab_says_what_happened(values, said):
    assert said in verdict(TUNING, values)


@pytest.mark.slow
def test_the_broken_reader_passes_only_with_both_faults_mended():
    course, step = find("networks/broken-reader")
    assert f"{100 * load_data(step).goals.marks[0]:.0f} %" in step.plain
    broken = programs.starter(step, course, {})
    labels = "labels[start : start + 32]", "labels[order[start : start + 32]]"
    judging = "    return ", "    model.eval()\n    return "
    codes = (
        broken.replace(*judging),
        broken.replace(*labels),
        broken.replace(*labels).replace(*judging),
    )
    guessing, noisy, mended = (run_project(step, code, sandboxes()) for code in codes)
    assert guessing.score < 0.25
    assert noisy.score > 0.75
    assert (noisy.passed, mended.passed) == (False, True)
