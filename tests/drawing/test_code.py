import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.style import Style

from tests.tools.drawing import highlight
from tutor.drawing import Look

PARTS = ["def f(", ")", "'", '"', '"""', "'''", "\\", "\n", "#", " ", "\t", "___", "f'{", "猫", "1"]


def styled(code, wanted, theme="dark"):
    lines = highlight(code, Look.of(theme))
    return [line.plain[a:b] for line in lines for a, b, style in line.spans if wanted(style)]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PARTS), max_size=25).map("".join))
def test_every_character_stays_in_place(code):
    assert [line.plain for line in highlight(code, Look.of())] == code.split("\n")


def test_control_characters_are_replaced_one_for_one():
    assert highlight("a\x1b\r\x0cb", Look.of())[0].plain == "a\ufffd\ufffd\ufffdb"


@pytest.mark.parametrize("theme", ["dark", "light", "ansi", "mono"])
def test_blanks_are_marked_but_not_their_lookalikes(theme):
    code = "a = ___ + b.___(___)\nmy___name = '___'  # ___\n____"
    # Without colour, reverse video is kept for the blank that is selected.
    mark = "underline" if theme == "mono" else "reverse"
    assert styled(code, lambda style: getattr(Style.parse(style), mark), theme) == ["___"] * 3


def test_a_string_keeps_its_colour_across_lines():
    code = 'a = """x\nif # y\n"""\nif a: pass  # \'\'\'\nreturn'
    look = Look.of()
    assert "if # y" in styled(code, look.palette["good"].__eq__)
    assert styled(code, look.strong("accent").__eq__) == ["if", "pass", "return"]
