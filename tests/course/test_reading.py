import string
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tutor.course.catalogue import Catalogue, course_folders, read_course
from tutor.course.model import AuthorError
from tutor.course.sources import reference, starter
from tutor.course.terms import terms_in
from tutor.errors import InputError
from tutor.paths import PACKAGE
from tutor.steps.exercise import ExerciseStep


def test_a_course_saved_on_windows_reads_the_same(course):
    clean = read_course(course.folder, "en")
    for path in [*course.folder.rglob("*.md"), course.folder / "course.toml"]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert read_course(course.folder, "en") == clean


def test_a_course_without_the_language_is_read_in_its_own(course):
    assert read_course(course.folder, "it").title == "My course"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_edit_gives_a_course_or_an_error_with_its_line(course, data):
    page = PACKAGE / "course/template/lesson01_errors/en.md"
    lines = page.read_text().split("\n")
    for _ in range(3):
        line = st.sampled_from(lines) | st.text(string.printable[:-3], max_size=9)
        lines[data.draw(st.integers(0, len(lines) - 1))] = data.draw(line)
    (course.lesson / "en.md").write_text("\n".join(lines))
    try:
        assert read_course(course.folder, "en").lessons[0].steps
    except AuthorError as error:
        assert 1 <= error.line <= "\n".join(lines).count("\n") + 1  # noqa: PT017


def test_the_starter_is_the_solution_without_answers_or_annotations(course):
    [step] = read_course(course.folder, "en").steps(ExerciseStep)
    assert starter(step) == (
        "def mean_error(guess, truths):\n"
        "    errors = [___ for truth in truths]\n"
        "    return sum(errors) / ___\n"
    )
    assert "[abs(guess - truth) for" in reference(step)


@pytest.mark.parametrize(("text", "found"), [("Two Errors.", ["error"]), ("A terror.", [])])
def test_terms_are_found_as_whole_words(course, text, found):
    assert terms_in(read_course(course.folder, "en"), text) == found


def test_one_id_opens_one_place_across_the_built_in_courses():
    catalogue = Catalogue.read(course_folders())
    ids = [step.id for step in catalogue.steps() if step.is_task]
    ids += [part.id for course in catalogue.courses for part in (course, *course.lessons)]
    assert [name for name, count in Counter(ids).items() if count > 1] == []


def test_an_id_that_two_courses_use_must_be_qualified(tutor, course, tmp_path):
    tutor("new-course", tmp_path / "Other_one")
    catalogue = Catalogue.read([course.folder, tmp_path / "Other_one"])
    with pytest.raises(InputError, match="weather/mean-error, Other_one/mean-error"):
        catalogue.opening("mean-error")
    assert catalogue.opening("other_one/Mean_Error").key == "Other_one/mean-error"
    assert catalogue.lesson("weather/errors").course == "weather"


def test_a_step_that_has_moved_keeps_its_key(course):
    first = next(read_course(course.folder, "en").steps())
    mark = f"{{{first.kind} {first.id}}}"
    course.edit("en.md", mark, f"{{{first.kind} renamed was earlier/name}}")
    moved = next(read_course(course.folder, "en").steps())
    assert (moved.id, moved.lesson, moved.key) == ("renamed", first.lesson, "weather/earlier/name")
