import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tools.drawing import render
from tutor.drawing import Look
from tutor.drawing.scales import fit_scale
from tutor.i18n import use_language
from tutor.kit import Guide, Plot, Series


def plain(*series, glyphs="full", **options):
    plot = Plot(series, "epoch", "loss", **options)
    return [line.plain for line in render([plot], 76, 10, Look.of("mono", glyphs))]


def inked(lines):
    return {
        (x, y)
        for y, line in enumerate(lines)
        for x, symbol in enumerate(line)
        if "\u2800" < symbol <= "\u28ff"
    }


@given(st.floats(-1e4, 1e4), st.floats(1e-3, 1e6), st.integers(3, 100), st.booleans())
def test_a_scale_holds_its_span_and_each_tick_says_its_cell(low, size, cells, across):
    scale = fit_scale((low, low + size), cells, across=across, whole=False)
    assert -0.01 <= scale.place(low) < scale.place(low + size) <= cells - 0.99
    assert len(scale.ticks) >= 2
    for cell, label in scale.ticks.items():
        value = float(label.replace("−", "-").replace(",", ""))
        assert scale.place(value) == pytest.approx(cell, abs=0.5)


def test_a_point_lies_level_with_its_ticks():
    lines = plain(Series("", [(20, 0.5)], "points"), x_span=(0, 40), y_span=(0, 1))
    (row,) = [line for line in lines if "●" in line]
    assert row.split()[0] == "0.5"
    assert lines[-1].index("20") + 1 == row.index("●")
    assert "loss" in lines[0]
    assert "epoch" in lines[-2]


def test_epochs_get_whole_ticks():
    assert plain(Series("", [(1, 0.5), (2, 0.4), (3, 0.2)]))[-1].split() == ["1", "2", "3"]


def test_ticks_follow_the_language():
    use_language("fr")
    assert any(line.startswith("0,5 ┤") for line in plain(y_span=(0, 1)))


@pytest.mark.parametrize("glyphs", ["full", "basic"])
@pytest.mark.parametrize("style", ["line", "dotted", "points"])
def test_series_differ_without_colour(style, glyphs):
    series = [Series(name, [(0, y), (1, y)], style) for y, name in enumerate("ABCD")]
    legend = plain(*series, glyphs=glyphs)[0].split()[2:]
    assert legend[1::2] == list("ABCD")
    assert len(set(legend[::2])) == 4


@pytest.mark.parametrize("hole", [math.nan, math.inf])
def test_a_value_that_is_not_finite_leaves_a_gap(hole):
    lines = plain(Series("", [(0, 1), (1, 1), (2, hole), (3, 1), (4, 1)]))
    columns = {x for x, _y in inked(lines)}
    assert min(columns) < 10
    assert max(columns) > 65
    assert not columns & set(range(30, 50))


def test_a_curve_is_clipped_to_the_span_and_keeps_its_slope():
    spans = {"x_span": (0, 1), "y_span": (0, 1)}
    inside = inked(plain(Series("", [(0, 0), (1, 1)]), **spans))
    through = inked(plain(Series("", [(-1000, -1000), (1000, 1000)]), **spans))
    assert len(inside & through) > 0.8 * len(inside)
    assert not inked(plain(Series("", [(0, 5), (1, 5)]), **spans))


def test_one_spike_among_ten_thousand_points_shows():
    lines = plain(Series("", [(x, x == 4321) for x in range(10_000)]))
    assert len({y for _x, y in inked(lines)}) == 7


def test_a_curve_of_one_point_shows():
    assert "•" in "".join(plain(Series("", [(1, 1)])))


def test_guides_are_labelled_where_they_lie():
    lines = plain(y_span=(0, 1), x_guides=[Guide(0.5, "now")], y_guides=[Guide(0.5, "baseline")])
    assert next(line for line in lines if "baseline" in line).startswith("0.5")
    assert "┊ now" in lines[1]


def test_no_tick_stands_outside_a_span_that_the_author_gave():
    plot = Plot([Series("", [(0, 90), (1, 99)])], "", "", y_span=(85, 100))
    for height in range(6, 45):
        rows = [line.plain.partition("┤") for line in render([plot], 76, height, Look.of())]
        ticks = [float(label) for label, mark, _rest in rows if mark]
        assert ticks
        assert all(85 <= tick <= 100 for tick in ticks), height
