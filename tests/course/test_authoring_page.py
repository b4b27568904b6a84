import re
from pathlib import Path

from tests.tools.app import running

PAGE = Path(__file__).parents[2] / "docs/authoring.md"


async def test_following_the_page_gives_a_figure_an_exercise_a_lab_and_a_project(tutor, tmp_path):
    files = re.findall(r"^`(lines/\S+)`.*?^```\w+\n(.*?)^```", PAGE.read_text(), re.M | re.S)
    for name, contents in files:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(contents)
    assert tutor("verify", tmp_path / "lines") == (0, "lines: sound\n", "")

    async with running("slope", course=tmp_path / "lines") as app:
        await app.press("enter")
        before = app.text
        await app.press("right", "right")
        assert "Distance" in app.text
        assert app.text != before
        await app.press("enter")
        await app.type("slope * distance")
        await app.press("ctrl+r")
        assert "A ride of 0 km is free" in app.text
        await app.press("ctrl+n", "ctrl+r")
        await app.trained()
        assert "Learning rate" in app.text
        assert not app.misfits()
    solution = tmp_path / "lines/lesson02_fitting/price/solution.py"
    assert tutor("--course", tmp_path / "lines", "check", "price", solution)[0] == 0


def test_the_template_is_sound_with_its_lab_and_project(tutor, tmp_path):
    tutor("new-course", tmp_path / "new")
    assert tutor("verify", tmp_path / "new") == (0, "new: sound\n", "")
