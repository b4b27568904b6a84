import os
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import pytest

from tests.tools.evaluate import evaluate
from tutor.sandbox import Call, Limits, Returned, Sandbox, Stopped, explain
from tutor.sandbox.outcomes import Reason

MB = 1_000_000
SMALL = Limits(memory=50 * MB, output=10_000, file_size=MB, scratch=3 * MB, result=MB)
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def second_call(sandbox, body, limits):
    source = f"import os, signal, tempfile, time\ndef f(go):\n  if not go: return 0\n  {body}"
    first, second = sandbox.run(
        source, [Call("f", (go,)) for go in (0, 1, 0)], limits=limits
    ).outcomes
    assert first == Returned(0)
    return second


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "return 9 ** 9 ** 9",
        "time.sleep(600)",
        "while True: time.sleep(0.01)",
        "signal.setitimer(signal.ITIMER_PROF, 0)\n  while True: pass",
        "os.closerange(0, 1000); time.sleep(600)",
    ],
)
def test_a_time_out_belongs_to_its_call(sandbox, body):
    outcome = second_call(sandbox, body, Limits(seconds=0.2))
    assert outcome == Stopped("time")
    assert "0.2 s: either a loop never ends, or the method is too slow" in explain(outcome)


@pytest.mark.parametrize(
    ("body", "reason", "stated"),
    [
        pytest.param("bytes(10**8)", "memory", "50 MB", marks=linux),
        pytest.param("x = []\n  while True: x.append([len(x)])", "memory", "50 MB", marks=linux),
        pytest.param(
            "try: bytes(10**8)\n  except MemoryError as e: raise e", "memory", "50 MB", marks=linux
        ),
        ("while True: print('spam')", "output", "0.01 MB"),
        ("print('x' * 10_001)", "output", "0.01 MB"),
        ("while True: os.write(2, b'\\0\\x1e\\0')", "output", "0.01 MB"),
        ("open('f', 'wb').write(bytes(2_000_000))", "file-size", "1 MB"),
        (
            "for n in range(9): open(str(n), 'w').truncate(10**6)\n  time.sleep(9)",
            "scratch",
            "3 MB",
        ),
        ("for n in range(300): os.mkdir(str(n))\n  time.sleep(9)", "scratch", "200 files"),
        pytest.param(
            "while True: tempfile.TemporaryFile().write(bytes(10**6))",
            "scratch",
            "3 MB",
            marks=linux,
        ),
        ("return [[0] * 1000] * 10**6", "result", "1 MB"),
        ("return [0.123456789] * 200_000", "result", "1 MB"),
    ],
)
def test_each_limit_has_its_own_message(sandbox, body, reason, stated):
    outcome = second_call(sandbox, body, SMALL)
    assert outcome == Stopped(reason)
    assert stated in explain(outcome)
    assert len(outcome.printed) <= SMALL.output + 10


def test_output_up_to_the_limit_is_kept(sandbox):
    execution = sandbox.run("def f(): print('x' * 99)", [Call("f")] * 100, limits=SMALL)
    assert execution.outcomes == [Returned(None)] * 100
    assert len(execution.output) == SMALL.output


@linux
def test_waiting_for_a_core_is_not_charged():
    """Eight attempts on one core each take longer than even a sleeper is allowed."""
    source = "import time\nwhile time.process_time() < 0.15: pass"
    with Sandbox() as crowded, ThreadPoolExecutor(8) as pool:
        [parent] = evaluate(crowded, "import os", "os.getppid()").outcomes
        os.sched_setaffinity(int(parent.value), {min(os.sched_getaffinity(0))})
        runs = pool.map(lambda _: crowded.run(source, [], limits=Limits(seconds=0.3)), range(8))
        assert [run.loading for run in runs] == [None] * 8


def test_every_reason_has_a_different_message():
    reasons = get_args(Reason)
    assert len({explain(Stopped(reason)) for reason in reasons}) == len(reasons)
