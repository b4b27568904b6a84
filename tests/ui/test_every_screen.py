from dataclasses import replace

import pytest

from tests.tools.app import running
from tests.tools.lessons import sandboxes
from tests.tools.tour import tour
from tutor.checking import Checker
from tutor.checking.answers import read_answers
from tutor.course.catalogue import Catalogue, course_folders
from tutor.drawing import Look
from tutor.i18n import LANGUAGES, use_language
from tutor.steps.exercise import ExerciseStep
from tutor.ui.widgets.feedback import SMALL_ROOM, hints_panel, verdict_panel


@pytest.fixture(params=LANGUAGES)
def language(request):
    use_language(request.param)


@pytest.mark.parametrize("corpora", ["practice", "real"])
@pytest.mark.parametrize("folder", course_folders(), ids=lambda folder: folder.name)
async def test_every_screen_of_a_course_fits_80_by_24(language, folder, corpora, request):
    if corpora == "real":
        request.getfixturevalue("real_data")
    misfits = []
    async with running(course=folder) as app:
        for lesson in app.session.catalogue.courses[0].lessons:
            # Only figures and labs depend on the corpus.
            kinds = ("figure", "lab") if corpora == "real" else ()
            async for screen in tour(app, lesson, kinds=kinds):
                misfits += [f"{screen}: {misfit}" for misfit in app.misfits()]
    assert misfits == []


def but_for_scrolling(app):
    """A long course's list of lessons may scroll."""
    return [each for each in app.misfits() if not each.startswith("Menu(")]


async def test_the_other_pages_fit_80_by_24(language):
    async with running() as app:
        assert app.misfits() == []
        for keys in (["f1"], ["escape", "end", "enter"], ["escape", "down", "enter"]):
            await app.press(*keys)
            assert but_for_scrolling(app) == []
        for course in app.session.catalogue.courses:
            for lesson in course.lessons:
                await app.open(lesson.steps[0], "contents")
                assert but_for_scrolling(app) == []


@pytest.mark.parametrize("folder", course_folders(), ids=lambda folder: folder.name)
def test_every_diagnosis_and_hint_fits_under_the_editor(language, folder):
    checker, misfits = Checker(sandboxes()), []
    for step in Catalogue.read([folder]).steps(ExerciseStep):
        panels = {f"hint {n}": hints_panel({n: hint}, 3) for n, hint in enumerate(step.hints, 1)}
        for answer in read_answers(step):
            verdict = replace(checker.check(step, answer.code), plot=None)
            panels[answer.mistake] = verdict_panel(verdict, tall=False)
        for name, panel in panels.items():
            if (rows := len(panel(76, 0, Look.of()))) > SMALL_ROOM:
                misfits.append(f"{step.id} {name}: {rows} rows")
    assert misfits == []
