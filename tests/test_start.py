"""start.py and its lock, with shell scripts standing in for Python and pip."""

import os
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import start

LINUX = "cpython {} linux-x86_64 2.36"
FAKE_PYTHON = """#!/bin/sh
PATH={path}
case "$*" in
"-I -c"*) echo "{facts}" ;;
"-m venv"*)
    mkdir -p "$3/bin" "$3/lib" && ln -s "$0" "$3/bin/python"
    # As in a real one, pip belongs to one folder and one version of Python.
    echo "#!/bin/sh
    case \\$('$3/bin/python' -I -c) in '{facts}') echo $3 ;; esac" >"$3/bin/pip"
    chmod +x "$3/bin/pip" ;;
*"pip install"*)
    echo "$*" | tee -a "$HOME/pip.log"
    ! echo "$*" | grep -qE "${{REFUSED:-^$}}" ;;
"-P -m"*) echo "{facts}: $*" ;;
esac
"""


class Machine:
    def __init__(self, folder):
        self.folder, self.checkout = folder, folder / "a checkout"
        self.checkout.mkdir()
        for name in ("start.py", "pyproject.toml", "requirements.lock"):
            shutil.copy(start.ROOT / name, self.checkout)
        (folder / "nice").symlink_to(shutil.which("nice"))

    def install(self, name, facts):
        (self.folder / name).write_text(FAKE_PYTHON.format(facts=facts, path=os.defpath))
        (self.folder / name).chmod(0o755)

    def run(self, *arguments, refused=""):
        """Runs start.py as `python3` would on Linux, and keeps its calls to pip in `installs`."""
        log = self.folder / "pip.log"
        log.write_text("")
        program = (
            f"import runpy, sys; sys.executable = {str(self.folder / 'python3')!r};"
            "sys.platform = 'linux'; runpy.run_path('start.py', run_name='__main__')"
        )
        env = {"PATH": self.folder, "HOME": self.folder, "REFUSED": refused}
        command = [sys.executable, "-S", "-c", program, *arguments]
        done = subprocess.run(command, cwd=self.checkout, env=env, capture_output=True, text=True)
        self.installs = log.read_text()
        return done


@pytest.fixture
def machine(tmp_path):
    machine = Machine(tmp_path)
    machine.install("python3", LINUX.format("3.11"))
    return machine


def test_the_first_run_installs_the_lock_and_the_next_installs_nothing(machine):
    first = machine.run("list")
    assert first.stdout == LINUX.format("3.11") + ": -P -m tutor list\n"
    assert "[1/4] Installing torch" in first.stderr
    assert all(word in machine.installs for word in ("+cpu", "textual==", "hashed.txt"))
    assert not any(word in machine.installs for word in ("pytest==", "seccompy", "https:"))
    assert "--hash=sha256:" in (machine.checkout / ".venv/hashed.txt").read_text()
    second = machine.run("list")
    assert (second.stdout, second.stderr, machine.installs) == (first.stdout, "", "")


def test_the_tests_add_their_tools_once(machine):
    machine.run()
    assert machine.run("test", "-x").stdout.endswith("-m not slow -x\n")
    assert "pytest==" in machine.installs
    for arguments in ([], ["test"]):
        assert (machine.run(*arguments).returncode, machine.installs) == (0, "")


@pytest.mark.parametrize(
    "facts",
    [
        LINUX.format("3.10"),
        LINUX.format("3.15"),
        LINUX.format("3.13t"),
        "pypy 3.11 linux-x86_64 2.36",
        "cpython 3.12 linux-x86_64 2.17",
        "cpython 3.12 linux-x86_64 0",  # musl, as Python reports it up to 3.13
        "cpython 3.14 linux-aarch64 1.2.5",  # and from 3.14
        "cpython 3.12 darwin-x86_64 14.5",
        "cpython 3.12 darwin-arm64 13.6.1",
        "",
    ],
)
def test_an_unsupported_python_is_refused_at_once_unless_another_is_on_the_path(machine, facts):
    machine.install("python3", facts)
    refused = machine.run()
    assert (refused.returncode, refused.stderr) == (1, start.NEEDED + "\n")
    assert not (machine.checkout / ".venv").exists()
    machine.install("python3.13", "cpython 3.13 darwin-arm64 14.0")
    assert machine.run().stdout.startswith("cpython 3.13 darwin")


def test_the_probe_recognises_a_real_python():
    assert start.is_supported(sys.executable)


@pytest.mark.parametrize("change", ["upgraded", "removed", "copied", "half made"])
def test_a_venv_that_no_longer_fits_is_made_anew(machine, change):
    machine.run()
    machine.install("python3.12", LINUX.format("3.12"))
    if change == "copied":
        machine.checkout = shutil.copytree(machine.checkout, machine.folder / "copy", symlinks=True)
    elif change == "half made":
        for name in ("installed", "bin/pip"):
            (machine.checkout / ".venv" / name).unlink()
    else:
        (machine.folder / "python3").unlink()
    if change == "upgraded":
        (machine.folder / "python3").symlink_to("python3.12")
    leftover = machine.checkout / ".venv/leftover"
    leftover.touch()
    assert machine.run().returncode == 0
    assert "textual==" in machine.installs
    assert not leftover.exists()


def test_a_new_lock_is_installed_into_the_same_venv(machine):
    machine.run()
    with (machine.checkout / "requirements.lock").open("a") as lock:
        lock.write("novelty==1.0\n")
    assert "anew" not in machine.run().stderr
    assert "novelty==1.0" in machine.installs


def test_torchs_own_index_is_the_second_choice_and_cuda_is_never_installed_unasked(machine):
    assert machine.run(refused="cpu$").returncode == 1
    assert [start.TORCH_CPU_INDEX in call for call in machine.installs.splitlines()] == [0, 1]
    assert machine.run(refused=r"\+cpu$").returncode == 0


def test_a_failed_installation_is_resumed(machine):
    failed = machine.run(refused="hashed")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "the sandbox's libraries failed" in failed.stderr
    assert machine.run().returncode == 0
    assert "hashed.txt" in machine.installs


def test_the_lock_meets_every_range_and_names_no_registry():
    text = start.LOCK.read_text()
    lines = {line.partition("==")[0]: line for line in text.splitlines()[1:]}
    project = tomllib.loads((start.ROOT / "pyproject.toml").read_text())["project"]
    for wanted in project["dependencies"] + project["optional-dependencies"]["dev"]:
        requirement = Requirement(wanted)
        line = lines[canonicalize_name(requirement.name)]
        assert line.split()[0].partition("==")[2] in requirement.specifier
        assert line.endswith("# dev") == (wanted not in project["dependencies"])
    assert [name for name, line in lines.items() if "--hash" in line] == ["landlockpy", "seccompy"]
    assert "://" not in text
