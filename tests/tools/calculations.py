"""The sample course, with the calculation that docs/exams.md shows."""

import re
import shutil
from pathlib import Path

from tests.tools.app import SAMPLE

KEY = "sample/slope/fare-by-hand"
_MANUAL = (Path(__file__).parents[2] / "docs" / "exams.md").read_text()


def with_calculation(parent):
    folder = Path(shutil.copytree(SAMPLE, parent / "sample"))
    prose, code = (
        re.search(rf"```{kind}\n(.*?)```", _MANUAL, re.S)[1] for kind in ("markdown", "python")
    )
    with (folder / "lesson01_slope" / "en.md").open("a") as lesson:
        lesson.write("\n" + prose)
    (folder / "lesson01_slope" / "questions.py").write_text(code)
    return folder
