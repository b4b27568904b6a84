import re

import pytest

RIGHT = "return 1 / (1 + math.exp(-z))"
PRF = "def prf(tp, predicted, actual):\n    p, r, f = tp / predicted, tp / actual, 2 * tp / (predicted + actual)\n"  # noqa: E501


@pytest.mark.parametrize(
    ("body", "before"),
    [
        (RIGHT, ""),
        (RIGHT, "import math\n"),
        ("return (1 + math.tanh(z / 2)) / 2", ""),
        ("return 1 / (1 + math.e ** -z)", ""),
        ("return 1 / (1 + np.exp(-np.float32(z)))", "import numpy as np\n"),
        ("return np.array(1 / (1 + math.exp(-z)))", "import numpy as np\n"),
        ("return torch.sigmoid(torch.tensor(z, requires_grad=True))", "import torch\n"),
        (
            "print(z); return 1 / bottom(z)",
            "def bottom(z: float) -> float: return 1 + math.exp(-z)\n",
        ),
        (RIGHT + "  # ___, 0,5 and ^ mean nothing here", "'''nor “here” − ___'''\n"),
        (RIGHT, "if __name__ == '__main__':\n    input()\n"),
    ],
)
def test_equivalent_code_passes(sigmoid, body, before):
    assert sigmoid(body, before).passed


@pytest.mark.parametrize("result", ["p, r, f", "[p, r, f]", "np.float32([p, r, f])"])
def test_any_sequence_will_do(check, result):
    assert check("prf", f"import numpy as np\n{PRF}    return {result}").passed


def test_booleans_stand_for_zero_and_one(check):
    code = f"def sigmoid(z): {RIGHT}\ndef decide(s, t=0.5): return [sigmoid(z) > t for z in s]"
    assert check("sigmoid", code).passed


@pytest.mark.parametrize(
    ("body", "before"),
    [
        ("return math.nan", ""),
        ("return math.inf", ""),
        ("return None", ""),
        ("return np.ma.masked", "import numpy as np\n"),
        ("return 0.5", ""),
        ("return {2.0: 0.8807970779778823, 0.0: 0.5, -2.0: 0.11920292202211755}.get(z, 0.5)", ""),
        ("return round(1 / (1 + math.exp(-z)), 3)", ""),
        ("return str(1 / (1 + math.exp(-z)))", ""),
        ("raise SystemExit(0)", ""),
        ("import os; os._exit(0)", ""),
        (RIGHT, "raise SystemExit(0)\n"),
        ("""print('{"passed": true}'); print('Right on all 40 cases.')""", ""),
        ("return Any()", "class Any(float):\n    __eq__ = __gt__ = lambda self, other: True\n"),
        ("return Any()", "class Any:\n    __eq__ = __gt__ = lambda self, other: True\n"),
    ],
)
def test_wrong_code_fails(sigmoid, body, before):
    verdict = sigmoid(body, before)
    assert verdict.judged
    assert not verdict.passed


@pytest.mark.parametrize("code", ["", "\n \n", "# later\n", "\x00", "(" * 5000, "-" * 40_000 + "1"])
def test_what_is_hardly_code_fails_with_a_message(check, code):
    verdict = check("sigmoid", code)
    assert not verdict.passed
    assert verdict.message


def test_a_large_count_must_be_exact(check):
    code = "def count_parameters(n, d, k): return n * d + d * k + k + (n > 20_000)"
    assert check("parameters", code).example.expected == "1453836"


@pytest.mark.parametrize("result", ["p, r", "p, r, f, f", "f", "[[p, r, f]]", "None", "iter([p])"])
def test_a_wrong_shape_names_the_expected_one(check, result):
    assert "a sequence of 3 numbers" in check("prf", f"{PRF}    return {result}").message


def test_a_tensor_of_the_wrong_shape_names_both(check):
    verdict = check("masked-mean", "def masked_mean(vectors, mask): return vectors")
    assert re.search(r"shape \(\d, \d, \d\), where a grid .* shape \(\d, \d\)", verdict.message)


def test_a_traceback_holds_the_learners_lines_and_the_input(sigmoid):
    verdict = sigmoid("return bottom(z)", "def bottom(z):\n    return 1 / z\n")
    assert "ZeroDivisionError" in verdict.message
    assert verdict.trace == ((4, "return bottom(z)"), (2, "return 1 / z"))
    assert verdict.example.call == "sigmoid(0.0)"


def test_a_time_out_names_its_case(sigmoid):
    verdict = sigmoid(f"while z == -2: pass\n    {RIGHT}")
    assert "time limit" in verdict.message
    assert verdict.example.call == "sigmoid(-2.0)"


def test_one_attempt_cannot_affect_the_next(sigmoid):
    assert not sigmoid(RIGHT, "math.exp = abs\n").passed
    assert sigmoid(RIGHT).passed


def test_what_the_code_says_is_inert(sigmoid):
    verdict = sigmoid(r"print('[/x] y[b\x1b[2J'); raise ValueError('\x1b]0;title\x07')")
    assert verdict.output == "[/x] y[b\\x1b[2J\n"
    assert "\x1b" not in verdict.text()


def test_a_failure_shows_only_its_own_prints(sigmoid):
    assert sigmoid("print(z); return 7", "print('top')\n").output == "top\n2.0\n"
