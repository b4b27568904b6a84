import re

import pytest

from tests.tools.calculations import KEY, with_calculation
from tutor.course.catalogue import Catalogue, course_folders
from tutor.course.sources import reference
from tutor.progress import Progress
from tutor.session.exam import Paper


@pytest.fixture
def exam(tmp_path, tutor):
    folder = with_calculation(tmp_path)

    def run(*options, sheet=None):
        if sheet is not None:
            (tmp_path / "sheet.txt").write_text(sheet)
            options += ("--hand-in", tmp_path / "sheet.txt")
        return tutor("--course", folder, "exam", "sample", *options)

    return run


def test_right_answers_earn_every_point(tmp_path, tutor):
    sheet = tutor("exam", "structured", "--seed", 7)[1]
    course = Catalogue.read(course_folders()).course("structured")
    answers = (
        question.posed.fill("{answer}") if question.posed else reference(question.step)
        for question in Paper(course, Progress(), 7).questions
    )
    filled = re.sub(r"(?ms)(^<<< .*?\n).*?^>>>", lambda box: f"{box[1]}{next(answers)}\n>>>", sheet)
    (tmp_path / "sheet.txt").write_text(filled)
    code, out, _err = tutor("exam", "structured", "--hand-in", tmp_path / "sheet.txt")
    assert (code, "20 out of 20" in out, "reread" in out) == (0, True, False)
    assert Progress().solutions(course) == {}


@pytest.mark.parametrize("folder", course_folders(), ids=lambda folder: folder.name)
def test_a_seed_names_one_paper_for_everyone(folder, tmp_path):
    course = Catalogue.read([folder]).courses[0]
    first, again, other = (
        [
            (each.step.key, each.posed)
            for each in Paper(course, Progress(tmp_path / name), seed).questions
        ]
        for name, seed in [("a", 1), ("b", 1), ("c", 2)]
    )
    assert first == again != other
    assert len(dict(first)) == len(first)


def test_a_paper_is_corrected_once_and_the_mark_stays(exam):
    sheet = exam()[1]
    assert "Pay for the kilometres" not in sheet
    code, marked, _err = exam(sheet=sheet.replace("___", "return distance * slope"))
    assert code == 0
    for part in (
        "No answer.",
        "Pay for the kilometres",
        "expected",
        "0 out of 4",
        "tutor read slope",
    ):
        assert part in marked
    assert exam()[1] == marked
    assert "--seed 2" in exam(sheet=sheet)[2]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<<<", "", "not a sheet"),
        ("<<< sample 1/2", "<<< sample 3/2", "another paper"),
        ("<<< sample", "<<< other", "another paper"),
        ("1/1\n\n>>>", "1/1\n5\n", "Question 1 needs one box"),
        ("1/1\n", "1/1\nabout 5", "Question 1: Type one number"),
    ],
)
def test_a_damaged_sheet_is_refused_and_can_be_handed_in_again(exam, old, new, message):
    sheet = exam()[1]
    code, _out, err = exam(sheet=sheet.replace(old, new))
    assert (code, message in err) == (2, True)
    assert exam(sheet=sheet)[0] == 0


def test_an_unknown_course_is_named(tutor):
    code, _out, err = tutor("exam", "nothing")
    assert (code, "foundations" in err) == (2, True)


def test_read_tells_a_calculation_with_its_values(tmp_path, tutor):
    out = tutor("--course", with_calculation(tmp_path), "read", "slope")[1].partition("by hand")[2]
    assert "{" not in out
    assert out.index("km cost?") < out.index("to 1 decimal place") < out.index("Pay for")


def test_notes_hold_formulas_and_definitions_of_lessons_begun_and_no_solution(tutor):
    progress = Progress()
    progress.visit("foundations/reinforcement/no-teacher")
    progress.save()
    notes = tutor("export")[1]
    assert "> δ = r + Q(s′, a′) − Q(s, a)" in notes
    assert "- **reward** — " in notes
    assert not any(text in notes for text in ("Gini", "next_value", "One update by hand"))


def test_notes_hold_a_worked_example_once_it_was_seen(tmp_path, tutor):
    progress = Progress()
    progress.reveal(KEY)
    progress.save()
    assert "Pay for the kilometres" in tutor("--course", with_calculation(tmp_path), "export")[1]
