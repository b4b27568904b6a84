from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.checking.numerals import read_number
from tutor.errors import InputError
from tutor.i18n import LANGUAGES, number, use_language

languages = st.sampled_from(list(LANGUAGES))
READINGS = {
    "1/2": [
        "0.5",
        "0,5",
        ".5",
        ",5",
        "+0.50",
        "0,500",
        "50%",
        "50 %",
        "50\u00a0%",
        "= 0.5",
        "1,5/3",
    ],
    "-3/10": ["-0.3", "−0,3", "– 0.3", "-3/10", "3 / -10", "-30 %"],
    "1/1000": ["1e-3", "1E−3", "0.001", "0,001", "0,1 %"],
    "1453836": [
        "1453836",
        "1 453 836",
        "1\u202f453\u202f836",
        "1,453,836",
        "1.453.836",
        "1’453’836",
    ],
    "1453.8": ["1,453.8", "1.453,8", "1 453,8", "1453,800", "1.453,800", "1,4538e3"],
    "12": ["12", " 12 ", "12.", "012", "12,0"],
}


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_habit_is_read_in_every_language(language, whole):
    use_language(language)
    for value, texts in READINGS.items():
        assert {text: read_number(text, whole=whole) for text in texts} == dict.fromkeys(
            texts, Fraction(value)
        )


@pytest.mark.parametrize(
    "text",
    [
        "",
        "-",
        ".",
        "%",
        "nan",
        "inf",
        "1 2",
        "1 1/2",
        "1,2,3",
        "1.2.3",
        "1,45,836",
        "1,453,8",
        "1/2/3",
        "2+2",
        "1e999",
        "1e",
        "--1",
        "²",
        "1_000",
        "1/0",
        "1, 5",
        "0 453",
        "9" * 41,
    ],
)
def test_what_is_not_one_number_is_refused(text):
    with pytest.raises(InputError):
        read_number(text)


@pytest.mark.parametrize(
    ("language", "decimal", "thousands"),
    [("en", "1.453", "1,453"), ("fr", "1,453", "1.453"), ("it", "1,453", "1.453")],
)
def test_two_readings_are_settled_only_when_language_and_question_agree(
    language, decimal, thousands
):
    use_language(language)
    assert read_number(decimal) == Fraction("1.453")
    assert read_number(thousands, whole=True) == 1453
    for text, whole in [(decimal, True), (thousands, False)]:
        with pytest.raises(InputError, match="1453"):
            read_number(text, whole=whole)


@given(st.integers(-(10**12), 10**12), st.integers(0, 5), st.booleans(), languages, languages)
def test_a_number_as_any_language_writes_it_is_never_misread(digits, places, group, writer, reader):
    use_language(writer)
    text = number(digits / 10**places, f"{',' * group}.{places}f")
    use_language(reader)
    try:
        assert read_number(text, whole=not places) == Fraction(digits, 10**places)
    except InputError:
        assert writer != reader
        assert text[-4] in ".,"


@given(st.text("0123456789.,-−+/%e '\n", max_size=12) | st.text(max_size=50))
def test_any_text_is_a_number_or_a_message(text):
    with suppress(InputError):
        assert isinstance(read_number(text), Fraction)
