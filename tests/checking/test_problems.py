import pytest

from tests.tools.calculations import KEY, with_calculation
from tutor.checking.problems import Posed
from tutor.course.catalogue import Catalogue, read_course
from tutor.i18n import use_language
from tutor.verification.translations import compare_courses


def outcome(posed, typed):
    verdict = posed.mark(typed)
    return "advice" if verdict.unfinished else verdict.mistake or verdict.passed


@pytest.mark.parametrize(
    ("typed", "expected"),
    [(typed, True) for typed in ("0.73", "0,731", "73 %", "19/26")]
    + [(typed, "advice") for typed in ("0.74", "0.72", "0.7", "73", "", "seven")]
    + [("0.27", "flipped"), ("0.8", False), ("1", False), ("0", False), ("-0.73", False)],
)
def test_a_decimal_is_marked(typed, expected):
    posed = Posed({}, 2, 0.7311, {"flipped": 0.2689}, {"flipped": "Flipped."})
    assert outcome(posed, typed) == expected


def test_a_half_may_be_rounded_either_way():
    assert all(Posed({}, 2, 0.625, {}, {}).mark(typed).passed for typed in ("0.62", "0.63"))


def test_a_whole_number_is_exact():
    posed = Posed({}, 0, 16.0**11, {}, {})
    assert posed.fill("{answer}") == "17,592,186,044,416"
    assert posed.mark("17 592 186 044 416").passed
    assert not posed.mark("17592186044417").passed


def test_values_are_written_as_a_teacher_would():
    values = {"x": -0.5, "n": 12000, "xs": [1.5, -2], "noise": 0.3 - 0.1 - 0.2}
    posed = Posed(values, 2, 0.625, {}, {})
    text = "{x} {n} {x:.2f()} {xs} | {xs:sum} {noise} {noise:.1f} {answer} {{}}"
    assert posed.fill(text) == "−0.5 12,000 (−0.50) 1.5, −2 | 1.5 + (−2) 0 0.0 0.63 {}"
    use_language("it")
    assert posed.fill(text) == "−0,5 12.000 (−0,50) 1,5 ; −2 | 1,5 + (−2) 0 0,0 0,63 {}"


def test_answers_and_replies_come_from_the_exercise(tmp_path):
    catalogue = Catalogue.read([with_calculation(tmp_path)])
    step, course = catalogue.step(KEY), catalogue.courses[0]
    assert list(step.verify(course, None, True)) == []
    posed = step.pose(course, 1)
    distance, slope, start = posed.values.values()
    assert posed.mark(str(slope * distance + start)).passed
    assert f"the {distance} km alone" in posed.mark(str(slope * distance)).message
    assert posed == step.pose(course, 1) != step.pose(course, 2)


def test_an_empty_mistake_borrows_the_exercises_text(tmp_path):
    folder = with_calculation(tmp_path)
    prose = folder / "lesson01_slope" / "en.md"
    prose.write_text(
        prose.read_text().replace(
            "That pays for the {distance} km alone. The start is still to add.", ""
        )
    )
    course = Catalogue.read([folder]).courses[0]
    posed = next(step for step in course.steps() if step.key == KEY).pose(course, 1)
    assert (
        posed.mark(str(posed.wrong["no-start"])).message
        == course.tasks["fare"].mistakes["no-start"]
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("en.md", "What do {distance}", "What do {length}", "KeyError: 'length'"),
        ("en.md", "for one kilometre", "for {one} kilometre", "KeyError: 'one'"),
        ("en.md", "**{answer}**", "it", "must reach {answer}"),
        ("en.md", "### solution", "### formal", "needs a worked"),
        ("en.md", "mistake one-km", "mistake two-km", "“one-km” needs both"),
        ("questions.py", "slope + start}", "slope * distance + start}", "too often alike"),
        ("questions.py", ", decimals=1", "", "does not fit “decimals”"),
        ("questions.py", 'exercise="fare"', 'exercise="fair"', "no exercise “fair”"),
        ("questions.py", 'exercise="fare", ', "", "names no exercise"),
        (
            "questions.py",
            "    return Problem",
            "    distance = slope = start = 3\n    return Problem",
            "hardly changes",
        ),
        ("questions.py", "def fare_by_hand", "def other", "needs a Calculation"),
    ],
)
def test_an_authors_fault_is_named(tmp_path, tutor, file, old, new, fault):
    path = with_calculation(tmp_path) / "lesson01_slope" / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    code, out, err = tutor("verify", tmp_path / "sample")
    assert code == 1
    assert fault in out + err


def test_a_translation_must_keep_the_fields(tmp_path):

    folder = with_calculation(tmp_path)
    for path in list(folder.rglob("en.md")):
        path.with_name("fr.md").write_text(path.read_text().replace("charges {start}", "charges"))
    faults = compare_courses(read_course(folder, "en"), read_course(folder, "fr"))
    assert any("{start}" in fault.problem for fault in faults)
