"""A starter carries the solutions that its exercise builds on."""

import pytest

from tests.tools.app import running
from tests.tools.lessons import find, sandboxes
from tutor.checking import Checker
from tutor.course import levels, sources

MINE = (
    "\ufefffrom __future__ import annotations\r\nimport torch\r\n"
    "def share(mask):\r\n\treturn mask / mask.sum(1, keepdim=True).clamp(min=1)\r\n"
    "def masked_mean(v, m):\r\n\treturn (v * share(m)[:, :, None]).sum(1)\r\n"
)


@pytest.fixture
def forward():
    return find("multilabel/forward")[1]


@pytest.mark.parametrize("level", ["arrange", "blanks"])
def test_the_learners_own_replaces_the_reference(forward, level):
    own, given = (levels.starter(forward, level, each) for each in ({"masked-mean": MINE}, {}))
    assert "# Your solution to masked-mean\ndef share(mask):\n" in own
    assert "# The solution to masked-mean\ndef masked_mean(vectors, mask):\n" in given
    assert own.count("import torch") == given.count("def masked_mean") == 1


def test_what_is_carried_works_where_it_lands(forward):
    code = sources.own_reference(forward) + sources.carried(forward, {"masked-mean": MINE})
    assert Checker(sandboxes()).check(forward, code).passed


def test_a_closed_solution_is_carried_with_its_blanks(forward):
    code = levels.starter(forward, "blanks", {}, {"multilabel/masked-mean"})
    assert "kept = ___" in code.partition("# The starter of masked-mean\n")[2]


def test_nothing_is_carried_from_scratch(forward):
    code = levels.starter(forward, "scratch", {"masked-mean": MINE})
    assert "def masked_mean" not in code
    assert code.endswith("write what you need of: masked_mean\n")


async def test_the_command_and_the_editor_show_it(tutor, tmp_path):
    (tmp_path / "mean.py").write_bytes(MINE.encode())
    assert tutor("check", "masked-mean", tmp_path / "mean.py")[0] == 0
    assert "def share(mask)" in tutor("show", "forward")[1]
    async with running("multilabel/forward") as driver:
        assert "def share(mask)" in driver.view.editor.text
