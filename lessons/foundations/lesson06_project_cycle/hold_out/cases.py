from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Any

from tutor.kit import Case, Checks, call

# Among this many rows, a fair shuffle all but never holds out evenly spaced ones.
MANY = 32


def _split(count: int, share: float, seed: int) -> Case:
    shown = f"hold_out(list(range({count})), {share}, {seed})"
    return call("hold_out", list(range(count)), share, seed, shown=shown)


def cases(random: Random) -> Iterator[Case]:
    yield call("hold_out", [10, 20, 30, 40], 0.25, 1)
    yield _split(8, 0.25, 1)
    for share in (0.0, 1.0):
        yield call("hold_out", [10, 20, 30, 40, 50], share, 1)
    yield call("hold_out", [20, 10, 10, 20, 10, 20, 10, 20], 0.25, 1)
    yield call("hold_out", [], 0.25, 1)
    yield _split(MANY, 0.25, 1)
    for seed, other in ((1, 1), (1, 2), (0, 0)):
        shown = f"holds_out_the_same_rows(n_rows={MANY}, {seed=}, other_seed={other})"
        yield call("holds_out_the_same_rows", MANY, seed, other, shown=shown)
    for _ in range(10):
        share = random.choice((0.25, 0.375, 0.5, 0.75))
        yield _split(8 * random.randint(4, 7), share, random.randint(2, 99))


def accepts(case: Case, got: Any, expected: Any) -> bool:
    """Any shuffle will do, provided that each row lands in exactly one of the two sets."""
    if case.function != "hold_out":
        return bool(got == expected)
    rows, training, held_out = map(sorted, (case.args[0], *got))
    gaps = {later - earlier for earlier, later in pairwise(held_out)}
    return sorted(training + held_out) == rows and (len(rows) < MANY or len(gaps) > 1)


CHECKS = Checks(cases, accepts=accepts, keeps_arguments=True)
