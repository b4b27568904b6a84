"""Every built-in calculation, on many draws."""

import re
from itertools import islice, product

import pytest

from tutor.checking.problems import draws
from tutor.course.catalogue import Catalogue, course_folders
from tutor.drawing import Look
from tutor.drawing.prose import render_prose
from tutor.i18n import LANGUAGES, use_language
from tutor.steps.number import NumberStep

ROWS, QUESTION_ROWS = 15, 13  # at 80×24
_SUM = re.compile(r"([-(]*\d[-\d.+*/() ]*) ([=≈]) (?=(-?\d+(?:\.\d+)?)(?:$|,| and| [=≈]))", re.M)


def posed_steps(names=(), count=10):
    for course in Catalogue.read(course_folders()).courses:
        for step in course.steps(NumberStep) if not names or course.id in names else ():
            yield from ((step, posed) for posed in islice(draws(step, course, "test"), count))


def rows(text, width):
    lines = render_prose(text, width, Look.of())
    assert not any(piece.lost for line in lines for piece in line), text
    return len(lines)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_fits_80_by_24_with_its_solution_or_any_reply(language):
    use_language(language)
    misfits = {}
    for (step, posed), formal in product(posed_steps(), (False, True)):
        asked = rows(step.question(posed, formal), 76)
        below = max(rows(posed.fill(text), 73) for text in (step.solution, *posed.replies.values()))
        if asked > QUESTION_ROWS or asked + below > ROWS:
            misfits[step.key] = asked, below
    assert misfits == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_answer_as_the_solution_writes_it_passes_and_each_mistake_is_named(language):
    use_language(language)
    for step, posed in posed_steps():
        assert posed.mark(posed.fill("{answer}")).passed, step.key
        for name, wrong in posed.wrong.items():
            assert posed.mark(f"{wrong:.6f}").mistake == name, step.key


def test_the_arithmetic_of_the_worked_solutions_is_true():
    checked = set()
    for step, posed in posed_steps(("foundations", "structured"), 30):
        text = re.sub(r"\*\*|(?<=\d),(?=\d)", "", posed.fill(step.solution))
        text = text.replace("−", "-").replace("×", "*").replace("²", "**2")
        for sum_, sign, result in _SUM.findall(text):
            margin = 0.5 * 10**-posed.decimals if sign == "≈" else 0
            assert eval(sum_) == pytest.approx(float(result), abs=margin + 1e-9), text
            checked.add(step.key)
    assert len(checked) >= 20
