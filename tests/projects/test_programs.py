"""Assembling the built-in classifier from a learner's solutions."""

import pytest

from tutor.course import sources
from tutor.course.catalogue import Catalogue, course_folders
from tutor.course.python import load_project
from tutor.projects import programs


@pytest.fixture(scope="module")
def course():
    catalogue = Catalogue.read(course_folders())
    return catalogue.course_of(catalogue.opening("own-classifier"))


def assembled(course, **solutions):
    solutions = {name.replace("_", "-"): code for name, code in solutions.items()}
    code = programs.starter(course.tasks["own-classifier"], course, solutions)
    compile(code, "program", "exec")
    return code


def test_the_references_handed_in_change_only_the_credits(course):
    names = load_project(course.tasks["own-classifier"]).assembled_from
    own = assembled(course, **{name: sources.reference(course.tasks[name]) for name in names})
    assert own == assembled(course).replace("the reference for", "your")
    assert own.count("import torch\n") == own.count("class Classifier") == 1


def test_what_the_learner_wrote_beats_what_another_exercise_gives(course):
    mean = "def masked_mean(v, m):\r\n\t# mine\r\n\treturn v.mean(1)\r\nprint(masked_mean)\r\n"
    code = assembled(course, masked_mean=mean, forward=sources.reference(course.tasks["forward"]))
    assert "# your masked-mean\ndef masked_mean(v, m):\n\t# mine\n" in code
    assert code.count("def masked_mean") == 1
    assert "print(masked_mean)" not in code


def test_helpers_come_along_unless_their_names_clash(course):
    encode = "def helper():\n    return 1\ndef encode(t, v):\n    return helper()\n"
    pad = "def helper():\n    return 2\ndef pad(b):\n    return helper()\n"
    code = assembled(course, encode=encode, pad=pad)
    assert "def helper():\n    return 1" in code
    assert "# the reference for pad" in code


def test_a_helper_named_like_an_earlier_exercise_is_not_swapped_for_it(course):
    loop = sources.own_reference(course.tasks["training-loop"])
    code = assembled(course, training_loop=f"{loop}\ndef pad(rows, width):\n    return rows\n")
    assert "# the reference for training-loop" in code


def test_a_solution_s_own_trial_is_left_out(course):
    pad = "def pad(b):\n    return b\npad([[1]])\nfor b in []:\n    print(pad(b))\n"
    code = assembled(course, pad=pad)
    assert "# your pad" in code
    assert "pad([[1]])" not in code
    assert "print(pad" not in code
