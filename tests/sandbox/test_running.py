import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tutor.sandbox import Call, Opaque, Raised, Returned, SandboxError, Stopped, explain

F = [Call("f")]


def value(sandbox, expression, before=""):
    [outcome] = sandbox.run(f"{before}\ndef f(): return {expression}", F).outcomes
    return outcome.value


def test_each_call_has_its_value_and_its_output(sandbox):
    source = "print('hi')\ndef f(x):\n    print('é', x, end='')\n    return math.sqrt(x)"
    execution = sandbox.run(source, [Call("f", (4,)), Call("f", (9,))])
    assert execution.loading is None
    assert execution.outcomes == [Returned(2.0), Returned(3.0)]
    assert [outcome.printed for outcome in execution.outcomes] == ["é 4", "é 9"]
    assert execution.output == "hi\né 4é 9"


def test_outcomes_end_at_the_first_error_with_only_the_learners_lines(sandbox):
    source = "import statistics\ndef g(x):\n    return statistics.mean(x)\ndef f(x): return g(x)"
    first, error = sandbox.run(source, [Call("f", (x,)) for x in ([1], [], [2])]).outcomes
    assert first == Returned(1)
    assert (error.kind, error.lines) == ("StatisticsError", (4, 3))


@pytest.mark.parametrize(
    ("source", "loading"),
    [
        ("x = 1\ndef f(:", Raised("SyntaxError", "invalid syntax", (2,))),
        ("\n1 / 0", Raised("ZeroDivisionError", "division by zero", (2,))),
        ("raise KeyboardInterrupt", Raised("KeyboardInterrupt", "", (1,))),
        ("class E(Exception):\n  __str__ = None\nraise E", Raised("E", "", (3,))),
        ("raise SystemExit(0)", Stopped("exit")),
        ("exit()", Stopped("exit")),
        ("import os; os._exit(0)", Stopped("exit")),
        ("import ctypes; ctypes.string_at(0)", Stopped("crash")),
        ("while True:\n  try: input('?')\n  except BaseException: pass", Stopped("input")),
        ("import sys; sys.stdin.read()", Stopped("input")),
        ("import sys; list(sys.stdin)", Stopped("input")),
    ],
)
def test_sources_that_do_not_load(sandbox, source, loading):
    execution = sandbox.run(source, F)
    assert (execution.loading, execution.outcomes) == (loading, [])


def test_endless_recursion(sandbox):
    [error] = sandbox.run("def f(): return f()", F).outcomes
    assert (error.kind, set(error.lines)) == ("RecursionError", {1})


@pytest.mark.parametrize("probe", ["", "def f(learner): return learner.f()"])
def test_a_renamed_function_is_named(sandbox, probe):
    [outcome] = sandbox.run("def g(): pass", F, probe=probe).outcomes
    assert (outcome, outcome.name) == (Stopped("missing"), "f")


def test_a_probe_answers_only_for_the_names_it_defines(sandbox):
    probe = "from math import exp\ndef f(learner, x): return learner.f(x) + 1"
    calls = [Call("f", (1,)), Call("exp", (1,))]
    execution = sandbox.run("def f(x): return 10 * x\nexp = f", calls, probe=probe)
    assert execution.outcomes == [Returned(11), Returned(10)]


def test_the_source_is_a_module_and_not_a_script(sandbox):
    before = "import dataclasses\n@dataclasses.dataclass\nclass P:\n  x: 'int'\n"
    assert value(sandbox, "P(1).x", before + "if __name__ == '__main__': input()") == 1


def test_calls_do_not_share_arguments(sandbox):
    shared = [1, 2]
    execution = sandbox.run("def f(x): return x.pop()", [Call("f", (shared,))] * 2)
    assert execution.outcomes == [Returned(2), Returned(2)]


@pytest.mark.parametrize("probe", ["", "def f(learner, *args): return learner.f(*args)"])
@pytest.mark.parametrize(
    ("body", "changed"),
    [
        ("xs = sorted(xs); table = {}", ()),
        ("xs.reverse(); xs.reverse(); xs[0] += 0; array *= 1", ()),
        ("table['a'] = table.pop('a')", ()),
        ("xs.reverse()", (0,)),
        ("xs[0] = 0", (0,)),
        ("xs.append(xs)", (0,)),
        ("xs += [[0] * 10**5] * 10**5", (0,)),
        ("table['a'][0].add(2); array[1] = 5", (1, 2)),
        ("table['b'] = object()", (1,)),
    ],
)
def test_changed_arguments_are_named(sandbox, probe, body, changed):
    args = ([math.nan, 2, 1], {"a": ({1},), "b": 2}, np.array([math.nan, 1]), math.nan)
    source = f"def f(xs, table, array, number): {body}"
    calls, probe = [Call("f", args)] * 2, f"import numpy\n{probe}"
    watched = sandbox.run(source, calls, probe=probe, watch_arguments=True)
    assert [outcome.changed for outcome in watched.outcomes] == [changed] * 2
    assert sandbox.run(source, calls, probe=probe).outcomes[0].changed == ()


def test_attempts_do_not_affect_each_other(sandbox):
    assert value(sandbox, "math.exp(-1)", "math.exp = abs; open('left', 'w').close()") == 1
    assert value(sandbox, "math.exp(-1), os.listdir()", "import os") == (math.exp(-1), [])


LIARS = """
import collections, decimal, fractions
class Number(float):
    __eq__ = lambda self, other: True
    __float__ = lambda self: 9.0
class Items(list):
    __eq__ = lambda self, other: True
    __iter__ = lambda self: iter([9])
class Anything:
    __eq__ = lambda self, other: True
    __class__ = float
loop = []
loop += [loop, loop]
"""


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("Number(1)", 1.0),
        ("Items([Number(1)])", [1.0]),
        ("fractions.Fraction(1, 4), decimal.Decimal('0.5')", (0.25, 0.5)),
        ("collections.Counter('aa'), frozenset([1])", ({"a": 2}, {1})),
        ("collections.namedtuple('P', 'x')(True)", (True,)),
        ("{(1, 'a'): math.nan}", {(1, "a"): math.nan}),
    ],
)
def test_values_come_back_plain(sandbox, expression, expected):
    assert repr(value(sandbox, expression, LIARS)) == repr(expected)


@pytest.mark.parametrize("expression", ["Anything()", "(x for x in [1])", "loop", "10**9999", "1j"])
def test_other_values_are_opaque(sandbox, expression):
    assert isinstance(value(sandbox, expression, LIARS), Opaque)


@pytest.mark.parametrize(
    "forgery",
    [
        "b'\\xff' * 8",
        "b'\\0' * 7 + b'\\1{'",
        "frame(b'[\"end\"]')",
        'frame(b\'["stopped","unavailable",""]\')',
        'frame(b\'["needs","os"]\')',
        'frame(b\'["returned",{"array":["f",8,true,[0]]}]\')',
    ],
)
def test_forged_reports_stop_the_attempt(sandbox, forgery):
    source = f"""
import gc, socket
frame = lambda message: len(message).to_bytes(8) + message
def f():
    next(x for x in gc.get_objects() if type(x) is socket.socket).sendall({forgery})
"""
    assert sandbox.run(source, F).outcomes in ([Stopped("crash")], [Stopped("result")])


def test_large_arguments_and_results(sandbox):
    numbers = list(range(200_000))
    execution = sandbox.run("def f(x): return x", [Call("f", (numbers,))])
    assert execution.outcomes == [Returned(numbers)]


def test_threads_share_a_sandbox(sandbox):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda n: value(sandbox, n), range(64))) == list(range(64))


def test_a_stream_carries_arrays_then_its_error(sandbox):
    probe = "import numpy\ndef go(a, b, x):\n  yield None\n  yield a.f(x)\n  yield b.f(x)"
    sources = ["def f(x): return 2 * x", "\ndef f(x): return x[9]"]
    stream = sandbox.stream(sources, probe, "go", (np.ones(2, np.float32),))
    assert next(stream) is None
    np.testing.assert_array_equal(next(stream), np.full(2, 2, np.float32), strict=True)
    with pytest.raises(SandboxError) as caught:
        next(stream)
    assert (caught.value.outcome.kind, caught.value.outcome.lines) == ("IndexError", (2,))


def test_a_late_import_does_not_repeat_a_stream(sandbox):
    probe = "def go():\n  yield 1\n  import numpy\n  yield numpy.int64(2)"
    assert list(sandbox.stream([], probe, "go")) == [1, 2]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("raise PermissionError('admins only')", "Your code raised PermissionError: admins only"),
        ("raise PermissionError", "Your code raised PermissionError."),
        ("raise MemoryError('too big')", "Your code raised MemoryError: too big"),
        ("raise OSError(12, 'full')", "Your code raised OSError: [Errno 12] full"),
        ("f = 3", "Your code has no function or class named f: keep that name."),
        ("exit()", "Your code ended the program, as exit() does, before giving a result."),
    ],
)
def test_an_explanation_claims_only_what_the_code_did(sandbox, source, message):
    execution = sandbox.run(source, F)
    assert explain(execution.loading or execution.outcomes[0]) == message


def test_an_explanation_is_inert():
    assert explain(Raised("ValueError", "\x1b[2J")) == "Your code raised ValueError: \\x1b[2J"
