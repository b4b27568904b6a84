"""Bars, tables, boards and lattices, read without their colours."""

import math

from tests.tools.drawing import fits, render
from tutor.drawing import Look
from tutor.kit import Bar, Bars, Board, Edge, Guide, Lattice, Node, Span, Table


def plain(drawable, width=76, height=3):
    return [line.plain.rstrip() for line in render([drawable], width, height, Look.of("mono"))]


def test_a_bar_is_as_long_as_its_value_to_an_eighth_of_a_cell():
    bars = [Bar("a", 1, "x"), Bar("b", 0.55, "y"), Bar("c", 0.0125, "z")]
    assert plain(Bars(bars), 15) == ["a │██████████ x", "b │█████▌     y", "c │▏          z"]


def test_negative_bars_go_left_of_zero_on_the_same_scale():
    assert plain(Bars([Bar("a", 6), Bar("b", -3)]), 15, 2) == ["a    │██████  6", "b ███│       −3"]


def test_a_bar_past_the_span_says_so_and_nan_has_none():
    bars = [Bar("a", math.inf), Bar("b", math.nan)]
    assert plain(Bars(bars, span=(0, 1)), 15, 2) == ["a │███████▸   ∞", "b │         NaN"]


def test_a_guide_crosses_the_bars_and_is_labelled():
    chart = Bars([Bar("a", 1, "x"), Bar("b", 0.2, "y")], span=(0, 1), guide=Guide(0.5, "half"))
    assert plain(chart, 15) == ["a │█████┊████ x", "b │██   ┊     y", "        ╰ half"]


def test_bars_of_different_tones_are_shaded_differently():
    bars = [Bar("", 1, tone=tone) for tone in ("accent", "second", "muted")]
    assert len(set(plain(Bars(bars)))) == 3


def test_twelve_bars_fit_six_rows_side_by_side():
    chart = Bars([Bar(f"label {n}", n) for n in range(12)])
    assert fits([chart], 76, 6)
    assert "label 11" in plain(chart, height=6)[5]


def test_a_table_aligns_numbers_and_signs_its_rows():
    rows = [["cat", "10.5", "yes"], ["mouse", "2.5", "no"]]
    table = Table(["name", "n", "seen"], rows, marked=0, tones={1: "bad"})
    assert plain(table) == ["  name       n   seen", "▸ cat     10.5   yes", "✗ mouse    2.5   no"]


def test_a_narrow_table_cuts_labels_before_numbers():
    table = Table([], [["parasitology", "1,453,836", "0.67"]])
    assert plain(table, 20) == ["para… 1,453,836 0.67"]


def test_a_board_gives_up_its_rules_as_room_shrinks():
    board = Board([[Span("X"), Span("O")], [Span(""), Span("X")]])
    assert plain(board, height=5) == [
        "╭───┬───╮",
        "│ X │ O │",
        "├───┼───┤",
        "│   │ X │",
        "╰───┴───╯",
    ]
    assert plain(board, height=3) == [" X │ O", "───┼───", "   │ X"]
    assert plain(board, height=2) == [" X │ O", "   │ X"]


def test_a_lattice_of_five_by_four_shows_every_cost_and_its_best_path():
    path = [0, 3, 3, 1, 2]
    nodes = [
        Node(column, row, f"1{column}.{row}", "best" if path[column] == row else "normal")
        for column in range(5)
        for row in range(4)
    ]
    edges = [Edge(c, path[c - 1], path[c], "best", back=True) for c in range(1, 5)]
    words = ["Les", "poules", "du", "couvent", "couvent"]
    lattice = Lattice(words, ["DET", "NOUN", "VERB", "ADP"], nodes, edges)
    lines = plain(lattice, 76, 11)
    text = "\n".join(lines)
    assert fits([lattice], 76, 11)
    assert lines[0].split() == words
    for node in nodes:
        shown = f"[{node.text}]" if node.emphasis == "best" else f"({node.text})"
        assert shown in lines[1 + 3 * node.row]
    assert "[11.3]◀━" in text
    assert sum(map(text.count, "◀◣◤")) == 4
    assert all(any("\u2800" < symbol <= "\u28ff" for symbol in line) for line in lines[2:10])
