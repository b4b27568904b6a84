"""A class on the tiny course."""

import os

import pytest

from tests.tools.course import DOUBLE, GUESS, HALVE
from tutor.classroom.folder import HANDIN_MODE, HANDINS
from tutor.progress.format import encode

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as other accounts")
NOBODY = 61_000  # this and the next few are no account's

WORK = f"""
[work]
"{GUESS}" = {{ marks = 1 }}
"{DOUBLE}" = {{ marks = 2 }}
"{HALVE}" = {{ marks = 3.5, level = "scratch" }}
"""


def assignment(settings=""):
    return f'title = "Week 1"\n{settings}\n{WORK}'


def plant(folder, name, progress, owner=-1):
    """A hand-in, as its owner would have written it."""
    path = folder / HANDINS / f"{name}.tutor"
    path.write_bytes(encode(progress.ledger.entries()))
    path.chmod(HANDIN_MODE)
    os.chown(path, owner, -1)
    return path
