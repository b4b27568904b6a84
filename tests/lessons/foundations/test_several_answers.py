"""Where several answers are right the checks take them all, and still refuse wrong ones."""

import pytest
from lessons.foundations.exercises.baseline import cases as baseline
from lessons.foundations.exercises.best_split import cases as best_split
from lessons.foundations.exercises.hold_out import cases as hold_out
from lessons.foundations.exercises.kmeans_step import cases as kmeans_step

from tutor.kit import call


@pytest.mark.parametrize(
    ("centres", "right"),
    [
        ([[1, 0], [4, 0]], True),
        ([[4, 0], [1, 0]], True),
        ([[0, 0], [3, 0]], True),
        ([[1, 0], [3, 0]], False),  # the tied point counted twice
        ([[1, 0], [1, 0]], False),
    ],
)
def test_tied_points_and_the_order_of_clusters(centres, right):
    case = call("kmeans_step", [[0, 0], [2, 0], [4, 0]], [[1, 0], [3, 0]])
    assert kmeans_step.accepts(case, centres, [[1, 0], [4, 0]]) is right


@pytest.mark.parametrize(
    ("answer", "right"),
    [((20, 1 / 3), True), ((15, 1 / 3), True), ((30, 1 / 3), False), ((20, 0.5), False)],
)
def test_tied_splits(answer, right):
    case = call("best_split", [10, 20, 30], [0, 1, 0])
    assert best_split.accepts(case, answer, (10, 1 / 3)) is right


def test_any_shuffle_but_no_pattern_and_no_leak():
    rows = list(range(32))

    def accepts(held_out, leak=()):
        training = [*leak, *(row for row in rows if row not in held_out)]
        return hold_out.accepts(call("hold_out", rows, 0.25, 1), (training[:24], held_out), None)

    assert accepts([3, 30, 4, 11, 17, 9, 25, 0])
    assert not accepts([3, 30, 4, 11, 17, 9, 25, 0], leak=[3])
    assert not accepts(rows[-8:])
    assert not accepts(rows[::4])


def test_either_of_two_commonest_labels():
    case = call("baseline", ["no", "yes"], ["no", "no", "yes"])
    assert baseline.accepts(case, 1 / 3, 2 / 3)
    assert not baseline.accepts(case, 0.5, 2 / 3)
