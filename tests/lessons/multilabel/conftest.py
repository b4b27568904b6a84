import pytest

from tests.tools.lessons import find


@pytest.fixture
def says():
    """Assert that a step's prose, in either telling or in a reply, has each of these phrases."""

    def check(place, *phrases):
        _, step = find(f"multilabel/{place}")
        options = (f"{option.text} {option.reply}" for option in getattr(step, "options", ()))
        prose = " ".join(" ".join([step.plain, step.formal, *options]).split())
        for phrase in phrases:
            assert phrase in prose

    return check
