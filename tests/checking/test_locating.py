import threading

import pytest

from tutor.course.hints import needed_hints
from tutor.course.sources import reference, starter
from tutor.sandbox import Call, Cancellation, Sandbox
from tutor.steps.exercise import ExerciseStep

DECIDE = "def decide(zs, threshold=0.5): return [int(sigmoid(z) > threshold) for z in zs]\n"


def function(head, *lines):
    return "\n    ".join([f"def {head}:", *lines]) + "\n"


def loss(*lines):
    return "mean-loss", function("mean_loss(ps, ys)", *lines)


def sigmoid(*lines):
    return "sigmoid", function("sigmoid(z)", *lines) + DECIDE


def pad(*lines):
    return "pad", function("pad(rows)", "m = max(map(len, rows))", *lines)


def pooled(*lines):
    return "masked-mean", function("masked_mean(v, m)", *lines)


LOOP, ADD, MEAN = "for p, y in zip(ps, ys):", "    s += abs(p - y)", "return s / len(ys)"


@pytest.fixture
def located(checker, catalogue):
    def locate(exercise, code, cancellation=None):
        step = catalogue.task(exercise, ExerciseStep)
        return checker.locate(step, code, checker.check(step, code), cancellation)

    return locate


@pytest.mark.parametrize(
    ("answer", "line", "words"),
    [
        (loss("s = 0", LOOP, ADD, "    " + MEAN), 5, "`return` is inside the loop"),
        (
            ("mean-loss", loss("s = 0", LOOP, ADD, "    " + MEAN)[1].replace("    ", "\t")),
            5,
            "`return`",
        ),
        (loss("s = 0", LOOP, "    s = abs(p - y)", MEAN), 4, "throws away what `s` held"),
        (loss(LOOP, "    s = 0", ADD, MEAN), 3, "`s = 0` is inside the loop"),
        (loss("s = 0", LOOP, "    é = abs(p - y)", "s += é", MEAN), 5, "`s += é` comes after"),
        (loss("s = 0", LOOP, ADD, "return s // len(ys)"), 5, "`//` rounds down"),
        (loss("s = 0", LOOP, ADD, "print(s / len(ys))"), 5, "`print` only shows"),
        (loss("s = 0", LOOP, "    s += abs(p - ys)", MEAN), 4, "`ys` is the whole collection"),
        (
            loss("s = 0", "for i in range(1, len(ys)):", "    s += abs(ps[i] - ys[i])", MEAN),
            3,
            "`range(1, len(ys))` is off by one",
        ),
        (
            loss(
                "s = i = 0",
                "while i < len(ys):",
                "    s += abs(ps[i] - ys[i])",
                "    if s > 1e5: 1 / 0",
                MEAN,
            ),
            3,
            "tests `i`, but never",
        ),
        (("mean-loss", "s = 0\n" + loss("global s", LOOP, ADD, MEAN)[1]), 1, "made only once"),
        (("mean-loss", "s = 0\n" + loss(LOOP, ADD, MEAN)[1]), 1, "outside the function"),
        (sigmoid("return 1 / 1 + math.exp(-z)"), 2, "Brackets are missing in `1 / 1 +"),
        (sigmoid("return round(1 / (1 + math.exp(-z)), 4)"), 2, "right but for rounding"),
        (pad("return [r.extend([0] * (m - len(r))) for r in rows]"), 3, "gives back `None`"),
        (
            pad(
                "out = [[0] * m] * len(rows)",
                "for i, r in enumerate(rows): out[i][: len(r)] = r",
                "return out",
            ),
            3,
            "one and the same list",
        ),
        (
            (
                "prf",
                function("prf(t, a, b)", "p, r = t / a, t / b", "return p, r, 2 * p * r / (p + r)"),
            ),
            3,
            "the divisor can be 0",
        ),
        (
            pooled("w = m.unsqueeze(1)", "return (v * w).sum(1) / w.sum(1).clamp(min=1)"),
            2,
            "`m.unsqueeze(1)` names the wrong axis",
        ),
    ],
)
def test_a_usual_cause_is_named_at_its_line(located, answer, line, words):
    verdict = located(*answer)
    assert (verdict.diagnosis, verdict.line) == ("cause", line)
    assert words in verdict.message


def test_a_declared_mistake_keeps_its_text_and_gains_its_line(located, check):
    answer = sigmoid("e = math.exp(z)", "return 1 / (1 + e)")
    verdict = located(*answer)
    assert (verdict.diagnosis, verdict.line) == ("mistake", 2)
    assert verdict.message == check(*answer).message


def test_two_faults_get_both_lines_and_both_causes(located):
    verdict = located(*loss("s = 1", LOOP, ADD, "return s // len(ys)"))
    assert verdict.message.startswith("Line 2: `s` starts from the wrong value. Line 5: In `s //")
    assert [number for number, _text in verdict.location.lines] == [2, 5]


def test_only_the_change_gives_the_change(located):
    verdict = located(*loss("s = 0", LOOP, "    s += abs(p * y)", MEAN))
    assert "p - y" in verdict.location.change
    assert "`p * y`" in verdict.location.hint
    assert "p - y" not in verdict.text() + verdict.location.hint


def test_values_that_part_from_a_right_run_are_traced_to_their_line(located):
    verdict = located(*loss("s = 0", LOOP, "    d = math.hypot(p, y, 3) % 7", "    s += d", MEAN))
    assert verdict.line == 4


@pytest.mark.parametrize(
    "lines", [["return 0"], ["return len(ps) % 7 + 0.25"], ["a = 7", "b = 3", "return a / b"]]
)
def test_code_that_only_the_solution_would_mend_is_not_located(located, lines):
    assert located(*loss(*lines)).location is None


def test_a_line_that_only_hands_over_the_result_is_not_rewritten_as_the_solution(located):
    lines = "f = []", "f.append(len(text))", "f.append(7)", "f.append(8)", "f.append(9)", "return f"
    head = "features(text, sender, trigger, contacts)"
    assert located("mail-features", function(head, *lines)).location is None


def test_a_root_that_mends_by_luck_is_not_called_missing(located):
    squares = "sum((labels.count(x) / len(labels)) ** 2 for x in labels)"
    assert "root" not in located("gini", function("gini(labels)", f"return 1 - {squares}")).message


def test_a_threshold_that_passes_by_luck_names_no_cause(located):
    lines = "if z < -10: return 0.0", "return 1 / (1 + math.exp(-z))"
    verdict = located("stable-sigmoid", function("stable_sigmoid(z)", *lines))
    assert (verdict.diagnosis, verdict.line) == ("line", 2)


def test_a_print_before_the_return_is_not_blamed(located):
    verdict = located(*loss("s = 0", LOOP, ADD, "print(s / len(ys))", "return s / len(ys) ** 2"))
    assert verdict.line == 6


def test_variants_that_spoil_a_library_do_not_hide_the_repair(located):
    # Each variant that turns this test round breaks `exp` for all that follow it.
    answer = sigmoid("if z > 99: math.exp = None", "return 1 / (1 + math.exp(-z - 0.25))")
    assert located(*answer).line == 3


def test_screening_goes_on_after_an_endless_loop():
    right, endless = "def f(): return 1", "def f():\n while True: pass"
    with Sandbox() as sandbox:
        screenings = sandbox.screen([right, endless, "def f(:", right], [Call("f")])
    assert [len(each.results) for each in screenings] == [1, 0, 0, 1]


def test_a_cancelled_search_leaves_the_verdict_as_it_was(located, check):
    answer, cancellation = loss("import time", "time.sleep(0.002)", "return 0.3"), Cancellation()
    threading.Timer(0.3, cancellation.cancel).start()
    assert located(*answer, cancellation).text() == check(*answer).text()


def test_the_longest_answer_is_still_located(located):
    exercise, code = sigmoid("return 1 / 1 + math.exp(-z)")
    assert located(exercise, code + "# padding\n" * 4900).line == 2


@pytest.mark.parametrize(
    ("body", "words", "values"),
    [
        ("return math.ln(2)", "nothing named `ln`. Did you mean `math.log`?", ""),
        ("return exp(2)", "Did you mean `math.exp`?", ""),
        ("return re.escape(ps)", "Is `import re` missing?", ""),
        ("return ps - 1", "`ps` is a list and `1` is a whole number", "ps = ["),
        ("return 1 / (len(ps) - len(ys))", "`len(ps) - len(ys)` is 0", "len(ps) - len(ys) = 0"),
        ("return ps[99]", "there is none at `99`", "ps = ["),
        ("return [0 for i in len(ps)]", "`len(ps)` is a whole number, so it has no", "len(ps) = "),
        ("return {i: 0 for i in len(ps)}", "`len(ps)` is a whole number", "len(ps) = "),
        ("for i in max(len(ps), 1): pass", "`max(len(ps), 1)` is a whole number", "max(len("),
        ("k = 5; return [1 / k for k in (1, 0)]", "`k` is 0 here", "k = 0"),
        ("k = 'a'; return [k.size for k in (0.5,)]", "`k` is a decimal number", "k = 0.5"),
        ("return math.log(0)", "`math.log` is not defined for the value", ""),
        ("return math.sqrt(-1)", "`math.sqrt` is not defined for the value", ""),
        ("return max(ps[:0])", "the collection is empty", "ps[:0] = []"),
        ("return ps.index(7)", "a value that is not in the list", ""),
        ("return ps(0)", "round brackets cannot call it", "ps = ["),
    ],
)
def test_an_error_is_explained_above_its_own_message(check, body, words, values):
    verdict = check(*loss(body))
    meaning, original = verdict.message.split("\n")
    assert words in meaning
    assert original.startswith("Your code raised")
    assert verdict.values.startswith(values)


def test_an_operand_with_an_effect_is_not_worked_out_twice(check):
    verdict = check(*loss("xs = [5, 0]", "return 1 / xs.pop()"))
    assert "`xs.pop()` is 0" in verdict.message
    assert verdict.values == ""


def test_clashing_tensors_are_shown_by_shape(check):
    assert "v has shape (" in check(*pooled("return v @ v[..., None, None]")).values


def test_an_unexplained_error_has_a_line_and_no_diagnosis(located):
    verdict = located(*loss("raise OSError('no')"))
    assert (verdict.diagnosis, verdict.line) == (None, 2)


@pytest.mark.parametrize(
    ("result", "words"),
    [("round({}, 3)", "but for rounding"), ("-{}", "wrong sign"), ("{} * 3", "3 times")],
)
def test_a_pattern_in_the_results_comes_with_the_verdict(check, result, words):
    right = "(sum(abs(p - y) for p, y in zip(ps, ys)) / len(ys))"
    assert words in check(*loss("return " + result.format(right))).message


def test_hints_about_a_blank_that_is_right_are_skipped(catalogue):
    step = catalogue.task("sigmoid", ExerciseStep)
    assert needed_hints(step, starter(step)) == needed_hints(step, reference(step)) == [1, 2, 3]
    assert needed_hints(step, starter(step).replace("___", "-z", 1)) == [2, 3]
