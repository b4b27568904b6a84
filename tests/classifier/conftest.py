import pytest

from tests.classifier.toys import toy_dataset


@pytest.fixture(scope="session")
def toy():
    return toy_dataset()
