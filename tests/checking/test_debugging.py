"""The replay, the console and the learning curves, without their screens."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.checking import comparison
from tutor.checking.console import Console, Reply
from tutor.checking.curves import Curve, plot, summary
from tutor.checking.replay import MOST_STEPS, read_moments, record
from tutor.checking.showing import show_call
from tutor.course.catalogue import Catalogue, course_folders
from tutor.steps.exercise import ExerciseStep
from tutor.text import inert

EXERCISES = [
    step
    for course in Catalogue.read(course_folders()).courses
    for lesson in course.lessons
    for step in lesson.steps
    if isinstance(step, ExerciseStep)
]


@pytest.fixture
def exercise(checker, catalogue):
    return lambda name: checker.exercise(catalogue.task(name, ExerciseStep))


@pytest.fixture
def replay(exercise):
    """Of a `sigmoid` with this body, on its first case."""
    return lambda body, before="": record(
        exercise("sigmoid"), f"{before}def sigmoid(z):\n    {body}\n", 0
    )


def changes(moment):
    return {name: text for name, text, before in moment.variables if before is not None}


def test_a_replay_has_each_line_with_what_changed_and_was_printed(replay):
    moments = replay("xs = [1]\n    xs.append(2)\n    print('hi')\n    return xs").moments
    assert [moment.line for moment in moments] == [2, 3, 4, 5, 5]
    assert list(map(changes, moments[1:4])) == [{"xs": "[1]"}, {"xs": "[1, 2]"}, {}]
    assert [moment.printed for moment in moments] == ["", "", "", "hi\n", ""]
    assert moments[-1].caption == "sigmoid returns [1, 2]"


def test_a_comprehension_is_part_of_its_function_and_a_call_is_not(replay):
    moments = replay("return [f(k) for k in (7, 8)]", "def f(a):\n    return a\n").moments
    assert {moment.stack for moment in moments} == {("sigmoid",), ("sigmoid", "f")}
    inside = [m for m in moments if m.depth == 2]
    assert [[name for name, *_ in m.variables] for m in inside] == [["z", "k"]] * 2
    assert list(map(changes, inside)) == [{"k": "7"}, {"k": "8"}]


def test_a_statement_over_several_lines_is_one_step(replay):
    assert [m.line for m in replay("a = max(\n1,\n2,\n)\n    return a").moments] == [2, 6, 6]


def test_an_error_ends_the_replay_where_it_was_raised(replay):
    result = replay("return f(0)", "def f(a):\n    return 1 / a\n")
    assert result.moments[-1].caption == "Line 2 raises ZeroDivisionError."
    assert "division by zero" in result.ending


@pytest.mark.parametrize(
    "body",
    [
        "while True:\n        pass",
        "while True:\n        try: z += 1\n        except BaseException: pass",
        "return sigmoid(z)",
        "return [0 for _ in iter(int, 1)]",
    ],
)
def test_an_endless_run_shows_its_first_steps(replay, body):
    result = replay(body)
    assert 100 < len(result.moments) <= MOST_STEPS
    assert f"first {len(result.moments)} steps" in result.ending


def test_the_steps_before_an_exit_are_kept(replay):
    result = replay("import os\n    os._exit(0)")
    assert [moment.line for moment in result.moments] == [2, 3]
    assert "ended the program" in result.ending


def test_showing_an_object_runs_none_of_its_code(replay):
    before = "class V:\n    def __init__(self): self.n = 0\n    def __repr__(self): self.n += 1\n"
    moments = replay("v = V()\n    return v.n", before).moments
    assert {"self.n": "0"} in map(changes, moments)
    assert {"v": "V(n=0)"} in map(changes, moments)
    assert moments[-1].value == "0"


def test_state_kept_from_earlier_cases_is_reproduced(exercise):
    sigmoid, code = exercise("sigmoid"), "def sigmoid(z, s=[]):\n    s += [z]\n    return len(s)"
    assert record(sigmoid, code, 2).moments[-1].value == "3"
    assert Console(sigmoid, code, 2).enter(show_call(sigmoid.cases[2])) == Reply("3")


def test_tensors_show_their_shape_and_gradients_appear(exercise):
    step = exercise("training-step")
    moments = record(step, step.reference, 0).moments
    assert changes(moments[0])["ids"] == "tensor (1, 2) [[2, 3]]"
    assert "model[1].bias.grad" in changes(moments[4])
    assert "model[1].bias" in changes(moments[5])


JUNK = st.recursive(
    st.none() | st.integers(-1, 4) | st.text("a\x1b\n", max_size=3),
    lambda x: st.lists(x, max_size=3),
)
TEXT = st.text("a\x1b\n", max_size=3)
STEP = st.tuples(
    *(part | JUNK for part in (TEXT, st.integers(1, 3), st.lists(TEXT))),
    *(part | JUNK for part in (st.lists(st.tuples(TEXT, TEXT, JUNK)), TEXT, st.integers(), TEXT)),
)


@settings(max_examples=30)
@given(st.lists(STEP.map(json.dumps) | st.text(), max_size=8))
def test_any_record_gives_steps_that_are_safe_to_show(rows):
    for moment in read_moments("\n".join(rows), 3):
        assert 1 <= moment.line <= 3
        texts = [moment.caption, moment.printed, *moment.stack, *changes(moment).values()]
        assert all(inert(text) == text for text in texts)


def test_check_prints_the_replay(tutor, tmp_path):
    (file := tmp_path / "a.py").write_text("def sigmoid(z):\n    half = 7\n    return half\n")
    status, output, _errors = tutor("check", "sigmoid", file, "--trace")
    assert status == 1
    assert (
        "2  half = 7\n         half = 7\n    3  return half\n         sigmoid returns 7" in output
    )
    assert json.loads(tutor("check", "sigmoid", file, "--trace", "--json")[1])["trace"] in output


@pytest.mark.parametrize("step", EXERCISES, ids=lambda step: step.id)
def test_every_call_that_a_verdict_shows_is_python_that_reproduces(checker, step):
    exercise = checker.exercise(step)
    # In brackets, it is no longer the very text that stands for a case.
    calls = [f"({show_call(case)})" for case in exercise.cases]
    values = Console(exercise, exercise.reference, 0).values(calls)
    assert comparison.alike(values, exercise.expected, exercise.checks.tolerance)


def test_a_call_shown_in_words_reproduces_too(exercise, monkeypatch):
    sigmoid = exercise("sigmoid")
    monkeypatch.setattr(sigmoid, "cases", [replace(sigmoid.cases[0], args=(0,), shown="at … zero")])
    assert Console(sigmoid, sigmoid.reference).enter("at … zero") == Reply("0.5")


def test_the_console_keeps_its_variables(exercise):
    console = Console(exercise("sigmoid"), "def half(x):\n    return x / 2\ndef f(): ___")
    assert console.enter("x = half(5); print('once')") == Reply("once")
    assert console.enter("half('a')").error.endswith("line 2  return x / 2")
    assert "blank" in console.enter("f()").error
    assert "SyntaxError" in console.enter("x +").error
    assert "ended the program" in console.enter("exit()").error
    assert console.enter("for k in (1, 2):\n    x * k") == Reply("2.5\n5.0")
    drawn = console.enter("import random; r = random.random(); r")
    assert console.enter("r") == drawn


def test_the_console_starts_with_the_objects_that_the_probe_made(exercise):
    step = exercise("training-step")
    console = Console(step, step.reference, 1)
    assert list(console.arguments()) == ["model", "optimizer", "loss_function", "ids", "targets"]
    call = "training_step(model, optimizer, loss_function, ids, targets)"
    losses = [float(console.enter(call).output) for _ in range(2)]
    assert losses == pytest.approx(step.expected[1]["losses returned"])


def test_the_console_offers_a_method_s_arguments_and_takes_tensors(exercise):
    forward, mean = exercise("forward"), exercise("masked-mean")
    assert Console(forward, forward.reference, 0).enter("self(ids).shape") == Reply(
        "torch.Size([1, 2])"
    )
    console = Console(mean, mean.reference, 0)
    for call in ("masked_mean(vectors, mask)", "masked_mean([[[2], [4]]], [[1, 1]])"):
        assert console.enter(call) == Reply("tensor([[3.]])")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("optimizer.zero_grad()", "pass", "climbs to"),
        ("optimizer.step()", "pass", "Your loss stays at"),
        ("loss.item()", "0", "The two curves are the same"),
        ("loss.backward()", "(loss * math.nan).backward()", "At step 1 the loss is NaN"),
        ("loss.item()", "1 / int(loss > 0.3)", "Training stops after step"),
    ],
)
def test_the_sentence_says_what_the_curves_show(exercise, old, new, said):
    step, own, right = exercise("training-step"), Curve(), Curve()
    own.train(step, step.reference.replace(old, new))
    right.train(step, step.reference)
    assert said in summary(own, right)


def test_an_exploding_loss_leaves_the_solution_s_readable():
    drawn = plot(Curve([(0, 1), (1, 1e300)]), Curve([(0, 1), (1, 0.5)]))
    assert drawn.series[0].points == [(0, 1), (1, 10)]
    assert "cut off at 10" in drawn.y_label


@pytest.mark.parametrize(
    ("loss", "said"), [("9 - n", ""), ("n", "does not fall"), ("1 / (3 - n)", "ZeroDivisionError")]
)
def test_verify_holds_a_curve_to_falling(course, tutor, loss, said):
    [cases] = course.lesson.glob("*/cases.py")
    cases.write_text(cases.read_text().replace("Checks(cases", "Checks(cases, learning_curve='c'"))
    cases.with_name("probe.py").write_text(f"def c(m):\n    for n in range(8): yield n, {loss}\n")
    status, *output = tutor("verify", course.folder)
    assert bool(status) == bool(said)
    assert said in "".join(output)


def test_verify_refuses_one_call_shown_for_two_results(course, tutor):
    [cases] = course.lesson.glob("*/cases.py")
    wrapper = "\nfrom functools import partial\ncall = partial(call, shown='the same')\n"
    cases.write_text(cases.read_text() + wrapper)
    assert "In the console, the same does not" in "".join(tutor("verify", course.folder)[1:])
