import math

import numpy
from hypothesis import given
from hypothesis import strategies as st

from tutor.checking.comparison import same, same_shape
from tutor.checking.showing import shape_complaint, show_pair
from tutor.checking.slips import repairs, unreadable
from tutor.course.syntax import find_blanks

numbers = st.floats(-1e6, 1e6) | st.integers(-(10**9), 10**9)
values = st.recursive(
    numbers | st.text(max_size=3) | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=6,
)


@given(values)
def test_a_value_equals_itself_and_no_longer_list(value):
    assert same(value, value)
    assert same((value,), [value])
    assert not same([value, value], [value])
    assert not same(math.nan, value)


@given(st.floats(-1e6, 1e6))
def test_float32_rounding_is_forgiven_and_a_thousandth_is_not(x):
    assert same(float(numpy.float32(x)), x)
    assert not same(x + max(abs(x), 1) / 1000, x)


@given(values, values)
def test_any_difference_can_be_shown(got, expected):
    if not same(got, expected):
        assert len(set(show_pair(got, expected))) == 2
    if not same_shape(got, expected):
        assert "expected" in shape_complaint(got, expected)


@given(st.lists(st.sampled_from([*"_'\"#\\\n(^,0 x−\x00", "___", "'''"])).map("".join))
def test_scanning_copes_with_any_text(code):
    lines = code.split("\n")
    assert all(lines[row][column : column + 3] == "___" for row, column in find_blanks(code))
    for verdict in filter(None, [unreadable(code), *(slip for _, slip in repairs(code))]):
        assert not verdict.passed
        assert 1 <= (verdict.line or 1) <= len(lines)
