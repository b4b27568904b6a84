import pytest

from tests.tools.app import SAMPLE, running
from tests.tools.lessons import sandboxes
from tutor.checking import Checker
from tutor.course.catalogue import Catalogue, course_folders
from tutor.course.levels import starter
from tutor.course.sources import own_reference, reference
from tutor.course.syntax import definitions, find_blanks, parse
from tutor.progress import Progress
from tutor.steps.exercise import ExerciseStep

EXERCISES = list(Catalogue.read(course_folders()).steps(ExerciseStep))
FARE = "sample/fare"


def characters(code):
    lines = (line.partition("#")[0] for line in code.split("\n"))
    return sorted("".join("".join(lines).split()))


def test_arranging_starts_from_all_of_the_solution_and_does_not_pass():
    checker = Checker(sandboxes())
    for step in EXERCISES:
        shuffled = starter(step, "arrange")
        assert characters(shuffled) == characters(reference(step)), step.id
        assert shuffled == starter(step, "arrange")
        assert not checker.check(step, shuffled).passed, step.id


def test_from_scratch_there_is_each_signature_and_no_body():
    for step in EXERCISES:
        bare = starter(step, "scratch")
        assert definitions(parse(bare)).keys() == definitions(parse(own_reference(step))).keys()
        assert len(find_blanks(bare)) == bare.count("def "), step.id
        assert "return" not in bare


def test_show_prints_a_level_and_records_it(tutor):
    _code, output, _ = tutor("--course", SAMPLE, "show", "fare", "--level", "scratch")
    assert output == "def fare(distance, slope, start):\n    ___\n"
    assert Progress().record(FARE).level == "scratch"
    assert tutor("--course", SAMPLE, "show", "fare")[1] == output


async def test_lines_are_not_offered_where_solutions_are_hidden(tutor, course):
    (course.folder / "course.toml").write_text("show_solutions = false")
    code, output, _ = tutor("--course", course.folder, "show", "mean-error", "--level", "arrange")
    assert (code, output) == (2, "")
    async with running("mean-error", course=course.folder) as app:
        await app.press("ctrl+k")
        assert "Blanks" in app.text
        assert "Arrange" not in app.text


async def test_each_level_keeps_its_draft_and_its_undo():
    async with running("fare", course=SAMPLE) as app:
        await app.press("1", "ctrl+k", "down", "enter", "2", "ctrl+k", "up", "enter")
        assert app.view.editor.text.endswith("return 1")
        await app.press("ctrl+z", "3", "ctrl+k", "down", "enter")
    async with running("fare", course=SAMPLE) as app:
        assert app.view.editor.text.endswith(":\n    2")
        assert "from scratch" in app.text
        await app.press("ctrl+k", "up", "enter")
        assert app.view.editor.text.endswith("return 3")


async def test_lines_are_moved_and_indented_into_a_pass():
    async with running("fare", course=SAMPLE) as app:
        await app.press("ctrl+k", "up", "enter", "shift+up", "down", "tab", "ctrl+r")
        assert "Right on all" in app.text
        assert app.session.progress.record(FARE).passed_levels == {"arrange"}


@pytest.mark.parametrize(
    ("first", "rounds"),
    [("arrange", ["blanks", "scratch", "scratch"]), ("blanks", ["scratch", "scratch"])],
)
def test_each_round_of_review_is_a_level_higher(first, rounds):
    progress = Progress()
    progress.choose_level(FARE, first)
    progress.add_try(FARE, passed=True, code="pass")
    for number, level in enumerate(rounds, 1):
        assert progress.record(f"{FARE}#{number}").level == level
        progress.add_try(f"{FARE}#{number}", passed=True, code="pass")
