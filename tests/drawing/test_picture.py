"""What holds for every drawable, at every size and in every look."""

import math

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tools.drawing import fits, render
from tutor.drawing import Look, picture
from tutor.drawing.descriptions import describe
from tutor.drawing.lines import width_of
from tutor.drawing.picture import shortfalls
from tutor.kit import (
    Bar,
    Bars,
    Board,
    Column,
    Edge,
    Guide,
    Lattice,
    Node,
    Note,
    Passage,
    Plot,
    Readout,
    Row,
    Series,
    Span,
    Table,
)
from tutor.text import inert

AWKWARD = [math.nan, math.inf, -math.inf, 1e308, -1e308, 5e-324, 0.0, 1.0, 1 + 1e-9, 1e-299]
numbers = st.sampled_from(AWKWARD) | st.floats(-10, 10) | st.floats() | st.integers(-50, 50)
texts = st.text("ab 1.\n\t\r\x1b[/]猫é\u0301\u00a0😀\u200d\ufe0f❤", max_size=14)
tones = st.sampled_from(list(Look.of().palette))
pairs = st.tuples(numbers, numbers)
ranges = st.none() | pairs
places = st.integers(-1, 5)
emphases = st.sampled_from(["faint", "normal", "current", "best"])
guides = st.builds(Guide, numbers, texts)
spans = st.builds(Span, texts, tones, st.just("") | texts)


def few(strategy):
    return st.lists(strategy, max_size=4)


series = st.builds(
    Series,
    texts,
    few(pairs),
    st.sampled_from(["line", "dotted", "points"]),
    st.none() | tones,
    texts,
)
plots = st.builds(Plot, few(series), texts, texts, ranges, ranges, few(guides), few(guides))
charts = st.builds(
    Bars,
    st.lists(st.builds(Bar, texts, numbers, texts, tones), max_size=8),
    texts,
    ranges,
    st.none() | guides,
)
leaves = st.one_of(
    plots,
    charts,
    st.builds(Note, texts, tones),
    st.builds(Readout, st.dictionaries(texts, texts, max_size=4)),
    st.builds(Table, few(texts), few(few(texts)), texts, places, st.dictionaries(places, tones)),
    st.builds(Passage, few(spans), texts),
    st.builds(Board, few(few(spans)), texts),
    st.builds(
        Lattice,
        few(texts),
        few(texts),
        few(st.builds(Node, places, places, texts, emphases)),
        few(st.builds(Edge, places, places, places, emphases, st.booleans())),
    ),
)
drawables = leaves | st.builds(Row, few(leaves), few(places)) | st.builds(Column, few(leaves))
looks = st.builds(
    Look.of, st.sampled_from(["dark", "light", "ansi", "mono"]), st.sampled_from(["full", "basic"])
)
CURVE = Plot([Series("", [(0, 0), (1, 1)])], "x", "y")


def plain(figure, width=76, height=10):
    return [line.plain.rstrip() for line in render(figure, width, height, Look.of("mono"))]


@settings(max_examples=300)
@given(st.lists(drawables, max_size=2), st.integers(10, 100), st.integers(3, 42), looks)
def test_anything_is_drawn_inert_and_within_its_width(figure, width, height, look):
    lines = render(figure, width, height, look)
    assert all(width_of(line) <= width for line in picture.render(figure, width, height, look))
    for line in lines:
        assert inert(line.plain) == line.plain
        assert not {"\n", "\t"} & set(line.plain)
        if look.glyphs == "basic":
            line.plain.encode("cp437")
    # Taller than asked only when it is already as short as it can be.
    assert len(lines) <= max(height, len(render(figure, width, 0, look)))


@settings(max_examples=300)
@given(plots | charts, st.integers(10, 100), st.integers(3, 42))
def test_no_number_breaks_a_plot_or_a_chart(drawable, width, height):
    assert all(line.cell_len <= width for line in render([drawable], width, height, Look.of()))


@given(few(drawables))
def test_anything_can_be_described_in_inert_lines(figure):
    assert all(inert(line) == line and "\n" not in line for line in describe(figure))


def test_a_plot_takes_the_rows_that_are_left():
    lines = plain([Note("above"), CURVE, Note("below")], height=16)
    assert len(lines) == 16
    assert lines[:2] == ["above", ""]
    assert lines[-2:] == ["", "below"]


def test_blank_rows_go_before_a_plot_is_squeezed():
    assert "" not in plain([Note("above"), CURVE, Note("below")], height=10)


def test_a_plot_stops_growing_before_it_is_taller_than_wide():
    assert len(plain([CURVE], width=60, height=200)) < 30


def test_a_row_shares_its_width_by_weight_and_stacks_when_narrow():
    row = Row([Note("left"), Note("right")], weights=[3, 1])
    assert plain([row], width=83)[0].index("right") in (62, 63)
    assert plain([row], width=20) == ["left", "", "right"]


def test_shortfalls_name_what_was_cut_and_what_overflowed():
    table = Table(["label", "F1"], [["a rather long label", "0.5"]] * 3)
    assert fits([table], 40, 4)
    assert shortfalls([table], 15, 4) == ["“a rather long label” is cut short."]
    assert shortfalls([table], 40, 3) == ["The picture needs 4 rows and has 3."]
    assert not fits([Row([table, Note("beside")])], 36, 4)
    assert not fits([Plot([], "a label longer than the axis", "y")], 20, 8)


def test_a_passage_ends_in_an_ellipsis_where_room_ends_and_still_fits():
    figure = [Passage([Span("word " * 100_000)]), Note("after")]
    assert plain(figure, 12, 3) == ["word word", "word word …", "after"]
    assert fits(figure, 12, 3)


def test_glosses_stay_under_their_words_across_lines():
    words = [Span("猫", gloss="NOUN"), Span("dormait", gloss="V"), Span("bien", gloss="ADV")]
    assert plain([Passage(words)], 14) == ["猫   dormait", "NOUN V", "bien", "ADV"]


def test_a_no_break_space_does_not_break():
    assert plain([Note("about 50\u00a0% of")], 9) == ["about", "50\u00a0% of"]


def test_markup_and_escapes_are_shown_as_text():
    assert plain([Note("[/x] \x1b[2J")]) == ["[/x] \\x1b[2J"]
