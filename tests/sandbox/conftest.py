import subprocess
import sys

import pytest

from tutor.sandbox import Sandbox, enforced


@pytest.fixture(scope="package")
def sandbox():
    with Sandbox() as shared:
        yield shared


@pytest.fixture(scope="package")
def torch_sandbox():
    with Sandbox(("torch",)) as shared:
        yield shared


@pytest.fixture
def kernel():
    """Skips on what the kernel offers, so that a broken sandbox cannot skip its own tests."""
    landlock = pytest.importorskip("landlockpy", reason="needs Linux")
    if not landlock.supported():
        pytest.skip("this kernel has no Landlock")
    assert enforced()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a module, ahead of any real one, for the parents that start from now on."""
    packages = tmp_path / "site-packages"

    def install(name, source):
        packages.mkdir(exist_ok=True)
        (packages / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(packages)

    return install


@pytest.fixture
def bystander():
    command = [sys.executable, "-S", "-c", "import os; os.read(0, 1)"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        yield process
