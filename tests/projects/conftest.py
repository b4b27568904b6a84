from pathlib import Path

import pytest

from tutor.course.catalogue import Catalogue
from tutor.sandbox import Sandboxes


@pytest.fixture(scope="session")
def sample():
    return Path(__file__).with_name("sample")


@pytest.fixture(scope="session")
def steps(sample):
    return Catalogue.read([sample]).courses[0].tasks


@pytest.fixture(scope="module")
def sandboxes():
    with Sandboxes() as sandboxes:
        yield sandboxes
