import pytest

from tutor.course.sources import reference, starter
from tutor.steps.exercise import ExerciseStep


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return 1 / (1 + math.exp(___))", "blank"),
        ("return 1 / (1 + math.exp(-z)", "never closed"),
        ("return 1 / (1 + math.e ^ -z)", "with **"),
        ("return 1,0 / (1 + math.exp(-z))", "with 1.0"),
        ("return 0,5 + math.tanh(z / 2) * 0,5", "with 0.5"),
        ("return 1 if z > 0,5 else 0", "with 0.5"),
        ("return 1 / (1 + math.exp(−z))", "with -"),
        ("return 1 × z", "with *"),
        ("print(“z”)", 'with "'),
        ("print(‘z’)", "with '"),
        ("return\u00a01", "ordinary space"),
        ("return 1\u200b", "U+200B"),
    ],
)
def test_a_slip_is_told_at_its_line_with_the_remedy(sigmoid, body, told):
    verdict = sigmoid(body, "import math\n\n")
    assert not verdict.passed
    assert told in verdict.message
    assert verdict.line == 4


def test_a_caret_between_whole_numbers_is_caught_too(check):
    verdict = check("parameters", "def count_parameters(n, d, k):\n    return n*d + d*k + (k^1)")
    assert "**" in verdict.message


def test_commas_and_carets_that_are_meant_get_no_blame(sigmoid):
    verdict = sigmoid("return max(0,1) / ((1 ^ 0) + math.exp(z))")
    assert verdict.mistake == "exponent-sign"


def test_a_renamed_function_is_pointed_at(check):
    verdict = check("prf", "def helper(): pass\n\ndef PRF(a, b, c): return 0, 0, 0")
    assert "defines PRF" in verdict.message
    assert verdict.line == 3


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_endings_and_a_bom_change_nothing(check, catalogue, ending):
    step = catalogue.task("bce", ExerciseStep)
    for code in (starter(step), reference(step), reference(step).replace("-math", "math")):
        assert check("bce", "\ufeff" + code.replace("\n", ending)) == check("bce", code)


def test_a_huge_answer_is_refused_with_the_limit(check):
    assert "50,000" in check("bce", "x = 1\n" * 10_000).message
