from hypothesis import given
from hypothesis import strategies as st

from tests.tools.drawing import render_prose
from tutor.drawing import Look
from tutor.drawing.prose import plain_text
from tutor.text import inert

MARKS = [
    "word ",
    "猫",
    "\n",
    "\n\n",
    "> ",
    "- ",
    "1. ",
    "**",
    "`",
    "```python\n",
    "|a|b|\n|-|-|\n",
    "|",
    "\x1b",
    "\t",
    "# ",
]


def plain(markdown, width=30):
    return [line.plain.rstrip() for line in render_prose(markdown, width, Look.of())]


@given(st.lists(st.sampled_from(MARKS), max_size=40).map("".join), st.integers(4, 80))
def test_any_markdown_is_inert_and_within_its_width(markdown, width):
    for line in render_prose(markdown, width, Look.of()):
        assert line.cell_len <= width
        assert inert(line.plain) == line.plain
    assert "\x1b" not in plain_text(markdown)


def test_paragraphs_are_rewrapped_and_lists_hang():
    assert plain("one\ntwo three\n\n- four five six\n- seven", 11) == [
        "one two",
        "three",
        "",
        "• four five",
        "  six",
        "• seven",
    ]


def test_emphasis_covers_its_words_and_keeps_its_punctuation():
    first, second = render_prose("a **new term**, *b*", 10, Look.of("mono"))
    assert (first.plain, second.plain) == ("a new", "term, b")
    assert [(second.plain[a:b], style) for a, b, style in second.spans] == [
        ("term", "bold"),
        ("b", "underline"),
    ]


def test_a_call_out_keeps_its_line_breaks():
    assert plain("> a = 1\n> b = 2") == ["▎ a = 1", "▎ b = 2"]


def test_html_and_markup_stay_text():
    text = "<b>x</b> [red]y[/] &amp; [a](b)"
    assert plain(text, 40) == [text] == [plain_text(text)]


def test_code_keeps_its_spaces_and_loses_nothing_when_narrow():
    assert plain("```python\nif a:\n    b  = 1234\n```", 12) == ["  if a:", "      b  = 1", "  234"]


def test_a_table_aligns_numbers_and_wraps_words():
    table = "| name | n |\n|-|-|\n| big cat | 5 |\n| dog | 120 |"
    assert plain(table) == ["name        n", "─" * 13, "big cat     5", "dog       120"]
    assert plain(table, 9) == ["name    n", "─" * 9, "big     5", "cat", "dog   120"]


def test_changing_a_line_does_not_change_the_next_render():
    render_prose("text", 30, Look.of())[0].append("!")
    assert plain("text") == ["text"]


def test_plain_text_drops_the_marks_and_keeps_the_structure():
    markdown = "A **b**\n`c`.\n\n> x\n> y\n\n3. z\n\n| k | v |\n|-|-|\n| 1 | 2 |"
    assert plain_text(markdown) == "A b c.\n\nx\ny\n\n3. z\n\nk; v\n1; 2"
