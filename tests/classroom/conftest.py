from types import SimpleNamespace

import pytest

from tests.tools.classes import assignment
from tests.tools.course import write_course


@pytest.fixture
def school(tmp_path, tutor, monkeypatch):
    """A lab that has the tiny course. `create` makes a class there, and `join` joins it too."""
    course, folder, file = write_course(tmp_path), tmp_path / "class", tmp_path / "week.toml"
    monkeypatch.setenv("TUTOR_COURSES", str(course))
    monkeypatch.setenv("COLUMNS", "80")

    def create(settings="", text=None):
        file.write_text(text or assignment(settings))
        return tutor("class", "create", folder, file)

    def join(settings=""):
        assert create(settings)[0] == 0
        assert tutor("class", "join", folder)[::2] == (0, "")

    return SimpleNamespace(course=course, folder=folder, file=file, create=create, join=join)
