import pytest

from tutor.course.sources import reference
from tutor.steps.exercise import ExerciseStep


@pytest.fixture
def altered(check, catalogue):
    def check_altered(exercise, *changes):
        code = reference(catalogue.task(exercise, ExerciseStep))
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in code
            code = code.replace(old, new)
        return check(exercise, code)

    return check_altered


def test_each_classic_mistake_has_its_own_explanation(altered):
    verdicts = [
        altered("sigmoid", "exp(-z)", "exp(z)"),
        altered("sigmoid", "sigmoid(z) >", "z >"),
        altered("sigmoid", "> threshold", "> 0.5"),
        altered("sigmoid", "> threshold", ">= threshold"),
        altered("bce", "target == 1", "target == 0"),
        altered("bce", "-math", "math"),
        altered("bce", " / len(targets)", ""),
        altered("bce", "math.log", "math.log2"),
        altered("bce", "math.log", "math.log10"),
        altered("prf", "return precision, recall", "return recall, precision"),
        altered("prf", "recall, f1", "recall, (precision + recall) / 2"),
        altered("weighted-f1", "sum(supports)", "len(supports)"),
        altered("weighted-f1", "f1 * support", "f1", "sum(supports)", "len(f1s)"),
        altered("parameters", " + biases", ""),
        altered("parameters", "n_tokens * dim", "n_tokens * dim + dim"),
    ]
    mistakes = [verdict.mistake for verdict in verdicts]
    assert all(mistakes), mistakes
    assert len(set(mistakes)) >= len(mistakes) - 1  # two bases of logarithm may share one
    assert all(verdict.example.got != verdict.example.expected for verdict in verdicts)


def test_two_mistakes_are_met_one_at_a_time(altered):
    both = altered("sigmoid", "exp(-z)", "exp(z)", "> threshold", "> 0.5")
    assert both.mistake == "exponent-sign"


def test_an_unknown_error_gets_a_small_example_and_no_label(altered):
    verdict = altered("sigmoid", "exp(-z)", "exp(-3 * z)")
    assert verdict.mistake is None
    assert (verdict.example.call, verdict.example.expected) == ("sigmoid(2.0)", "0.8808")


def test_the_graph_shown_is_the_one_that_differs(altered):
    own, expected = altered("bce", "log(1 - p)", "log(p)").plot.series
    assert own.points[0][1] > own.points[-1][1]
    assert expected.points[0][1] < expected.points[-1][1]


@pytest.mark.parametrize(
    ("root", "words"),
    [("math.sqrt", "works on one number"), ("__import__('numpy').sqrt", "makes a NumPy array")],
)
def test_a_function_that_cannot_take_a_tensor_is_named(altered, root, words):
    verdict = altered("layer-norm", "(variance + 1e-5).sqrt()", f"{root}(variance + 1e-5)")
    assert words in verdict.message
