"""Where answers tie, the checks take every right one and no other."""

from itertools import product

import pytest
from lessons.structured.exercises.beam_step.cases import as_good
from lessons.structured.exercises.way_in.cases import as_short

from lessons.structured.models.paths import as_cheap
from tutor.kit import call


def test_tied_paths():
    case = call("viterbi", [[0, 0], [0, 0]], [[1, 0], [0, 1]])
    candidates = product((-2, -1, 0, 0.5, 1, 2), repeat=2)
    assert {path for path in candidates if as_cheap(case, path, [0, 1])} == {(0, 1), (1, 0)}


def test_tied_back_pointers():
    case = call("way_in", [1, 2, 3], [[2, 0, 0], [1, 0, 0], [1, 0, 0]], 0, 5)
    candidates = product((8, 9), range(-3, 4))
    assert {got for got in candidates if as_short(case, got, (8, 0))} == {(8, 0), (8, 1)}


@pytest.mark.parametrize(
    ("got", "right"),
    [
        ([(1, [0, 0]), (2, [0, 2])], True),
        ([[2, (0, 1)], [1, (0, 0)]], True),
        ([(2, [0, 1]), (2, [0, 2])], False),
        ([(1, [0, 0]), (1, [0, 0])], False),
        ([(1, [0, 1]), (2, [0, 0])], False),
    ],
)
def test_tied_beams(got, right):
    case = call("beam_step", [(0, [0])], [1, 2, 2], [[0] * 3] * 3, 2)
    assert as_good(case, got, [(1, [0, 0]), (2, [0, 1])]) == right
