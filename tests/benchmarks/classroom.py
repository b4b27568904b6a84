"""Thirty learners in thirty terminals, each checking every five seconds, while three more train."""

import re
import time
from contextlib import ExitStack
from itertools import cycle

from tests.benchmarks.measuring import await_quiet, learner, megabytes, report

LEARNERS, TRAINERS, ROUNDS, PERIOD = 30, 3, 12, 5.0
LONG_LAB = "ladder"
RIGHT = "-z\tthreshold"
# Half are wrong: a declared mistake, two faults at once, and one that takes the longest search.
ANSWERS = [RIGHT, "z\tthreshold", RIGHT, "z\t0.5", RIGHT, "abs(z) % 3\tlen(scores) / 7"]
_VERDICT = re.compile("✓|✗".encode())


def measure():
    with ExitStack() as stack:

        def seat(name, text):
            terminal = stack.enter_context(learner("open", name))
            terminal.expect(text)
            await_quiet(terminal)
            return terminal

        solvers = [seat("sigmoid", "___") for _ in range(LEARNERS)]
        trainers = [seat(LONG_LAB, "Not trained") for _ in range(TRAINERS)]
        for terminal, blanks in zip(solvers, cycle(ANSWERS)):
            terminal.type(blanks)
        print(f"PSS with thirty learners: {megabytes(solvers[0]):.0f} MB each")
        presses, start = [], time.perf_counter() + 1
        for turn in range(ROUNDS * LEARNERS):
            time.sleep(max(0, start + turn * PERIOD / LEARNERS - time.perf_counter()))
            if turn % (LEARNERS // 2) == 0:  # before a run can end, so that they never rest
                for terminal in trainers:
                    terminal.press("ctrl+r")
            # F4 replaces the last verdict, so that the next one is seen to arrive.
            solvers[(turn + LEARNERS // 2) % LEARNERS].type("\x1bOS")
            terminal = solvers[turn % LEARNERS]
            presses.append((terminal, len(terminal.chunks), time.perf_counter()))
            terminal.press("ctrl+r")
        time.sleep(PERIOD)
        seconds = [_verdict_time(terminal, first) - pressed for terminal, first, pressed in presses]
        report("verdicts among thirty learners", seconds)
        print(f"  time-outs: {sum(t.output.count(b'time limit') for t in solvers)}")


def _verdict_time(terminal, first):
    return next(when for chunk, when in terminal.chunks[first:] if _VERDICT.search(chunk))
