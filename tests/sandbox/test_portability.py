"""Other systems' faults, simulated on this one."""

import os
import platform
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.tools.evaluate import evaluate
from tutor.doctor import engines
from tutor.sandbox import Returned, Sandbox, Stopped


@pytest.fixture
def patch_package(install):
    """Parents get the real package, altered by some code."""

    def patch(name, code):
        install(
            name,
            "import os, sys\n"
            "sys.path.remove(os.path.dirname(__file__))\n"
            f"del sys.modules[__name__]\nimport {name}\n"
            f"sys.path.append(os.path.dirname(__file__))\n{code}",
        )

    return patch


def test_sent_sockets_stay_open_until_they_are_received(monkeypatch):
    """On macOS, one that its sender closes earlier arrives broken."""
    sent, both_sent, send_fds = {}, Event(), socket.send_fds

    def record(control, buffers, descriptors):
        sent.update({each: os.fstat(each).st_ino for each in descriptors})
        send_fds(control, buffers, descriptors)
        if len(sent) == 6:
            both_sent.set()

    with Sandbox() as sandbox, ThreadPoolExecutor() as pool:
        parent = int(evaluate(sandbox, "import os", "os.getppid()").outcomes[0].value)
        monkeypatch.setattr(socket, "send_fds", record)
        os.kill(parent, signal.SIGSTOP)
        try:
            runs = [pool.submit(evaluate, sandbox, "", "1 + 1") for _ in range(2)]
            assert both_sent.wait(15)
            sandbox.warm()  # returns once the second request is complete
            assert {each: os.fstat(each).st_ino for each in sent} == sent
        finally:
            os.kill(parent, signal.SIGCONT)
        assert [run.result().outcomes for run in runs] == [[Returned("2")]] * 2


def test_landlock_rules_that_do_not_match_as_on_wsl(kernel, patch_package, monkeypatch):
    patch_package(
        "landlockpy",
        "allow = landlockpy.Ruleset.allow_path\n"
        "landlockpy.Ruleset.allow_path = lambda self, path, access: "
        "'site-packages' in str(path) or allow(self, path, access)",
    )
    with Sandbox(["numpy"]) as sandbox:
        execution = evaluate(sandbox, "import numpy", "int(numpy.polynomial.Polynomial([1, 2])(3))")
    assert execution.outcomes == [Returned("7")]
    monkeypatch.setattr(platform, "release", lambda: "6.6.87.2-microsoft-standard-WSL2")
    finding = engines.sandbox()
    assert (finding.status, "outside /mnt" in finding.remedy) == ("warning", True)
    weaker = {name: by for name, by in finding.facts.items() if by != "kernel"}
    assert weaker == dict.fromkeys(["read", "solutions", "terminal"], "guard")


@pytest.mark.parametrize(
    ("package", "method", "protection"),
    [("landlockpy", "Ruleset.restrict", "read"), ("seccompy", "Filter.load", "permissions")],
)
def test_a_failing_confinement_library_is_caught(
    kernel, patch_package, package, method, protection
):
    patch_package(package, f"{package}.{method} = lambda self: None")
    finding = engines.sandbox()
    assert (finding.status, finding.facts[protection]) == ("warning", "nothing")
    patch_package(package, f"{package}.{method} = lambda self: 1 / 0")
    with Sandbox() as sandbox:
        assert sandbox.run("", []).loading == Stopped("unavailable")
