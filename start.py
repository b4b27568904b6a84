"""Sets up `.venv` when needed, then runs the tutor, or with `test` as first argument, the tests.

Any Python from 3.6 can run this file, if only to find a newer one or to say what is needed.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent
LOCK = ROOT / "requirements.lock"
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
STAMP = VENV / "installed"
TORCH_CPU_INDEX = "https://download.pytorch.org/whl/cpu"
PYTEST = ["pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "worksteal", "-m", "not slow"]

# Where every locked package has a wheel. A platform's number is its oldest glibc or macOS.
VERSIONS = ["3.11", "3.12", "3.13", "3.14"]
PLATFORMS = {"linux-x86_64": [2, 28], "linux-aarch64": [2, 28], "darwin-arm64": [14]}
NEEDED = (
    f"The tutor needs Python {VERSIONS[0]} to {VERSIONS[-1]}, on x86-64 or arm64 Linux with "
    "glibc 2.28 or later, or on Apple silicon with macOS 14 or later."
)
PROBE = """
import platform, sys, sysconfig
print(sys.implementation.name, sysconfig.get_python_version() + sys.abiflags,
      sys.platform + "-" + platform.machine(), platform.mac_ver()[0] or platform.libc_ver()[1] or 0)
"""


def output(*command: "str | Path") -> str:
    """What a command prints, or nothing if it fails."""
    try:
        return os.fsdecode(subprocess.check_output(command, stderr=subprocess.DEVNULL))
    except (OSError, subprocess.CalledProcessError):
        return ""


def is_supported(python: "str | Path") -> bool:
    try:
        name, version, platform, release = output(python, "-I", "-c", PROBE).split()
        recent = [int(part) for part in release.split(".")[:2]] >= PLATFORMS[platform]
    except (KeyError, ValueError):
        return False
    return name == "cpython" and version in VERSIONS and recent


def make_venv() -> None:
    # Its pip fails once Python is upgraded, and names another folder if the checkout was copied.
    if is_supported(PYTHON) and str(VENV.resolve()) in output(VENV / "bin" / "pip", "--version"):
        return
    candidates = [sys.executable, *(f"python{version}" for version in [*VERSIONS, "3"])]
    found = filter(None, map(shutil.which, candidates))
    usable = (path for path in found if VENV not in Path(path).parents and is_supported(path))
    python = next(usable, None) or sys.exit(NEEDED)
    if VENV.exists():
        print(f"{VENV} no longer fits this machine, and is made anew.", file=sys.stderr)
        shutil.rmtree(VENV)
    print(f"Setting up {VENV} with {python}, once.", file=sys.stderr)
    if subprocess.call([python, "-m", "venv", VENV], stdout=sys.stderr):
        sys.exit(f"{VENV} could not be made; the reason is above.")


def pip_install(*arguments: "str | Path", stderr: "int | None" = None) -> bool:
    # The lock is complete, and a cache would double the cost to a quota.
    options = ["--no-deps", "--no-cache-dir", "--no-compile", "--disable-pip-version-check"]
    command = [PYTHON, "-I", "-m", "pip", "install", *options, *arguments]
    # Standard output stays free for the command that was asked for.
    return subprocess.call(command, stdout=sys.stderr, stderr=stderr) == 0


def install_torch(pin: str) -> bool:
    """On Linux, pip's default torch brings gigabytes of CUDA libraries, of no use here."""
    installed = any(VENV.glob(f"lib/*/site-packages/{pin.replace('==', '-')}*/RECORD"))
    if installed or sys.platform != "linux":
        return pip_install(pin)
    cpu = f"{pin}+cpu"  # looked for first wherever pip's own settings say
    if pip_install(cpu, stderr=subprocess.DEVNULL) or pip_install(cpu, "-i", TORCH_CPU_INDEX):
        return True
    print(f"To accept the much larger CUDA build: {PYTHON} -m pip install {pin}", file=sys.stderr)
    return False


def install(testing: bool) -> None:
    lines = [line.partition("#") for line in LOCK.read_text(encoding="utf-8").splitlines()]
    pins = [pin.strip() for pin, _, note in lines if pin and (testing or note != " dev")]
    [torch] = [pin for pin in pins if pin.startswith("torch==")]
    # Given one hash, pip wants one for every package of that call.
    hashed = VENV / "hashed.txt"
    hashed.write_text("\n".join(pin for pin in pins if "--hash" in pin), encoding="utf-8")
    others = [pin for pin in pins if pin != torch and "--hash" not in pin]
    steps: dict[str, Callable[[], bool]] = {
        "torch": lambda: install_torch(torch),
        f"{len(others)} libraries": lambda: pip_install(*others),
        "the sandbox's libraries": lambda: pip_install("--quiet", "-r", hashed),
        "the tutor": lambda: pip_install("--quiet", "--editable", ROOT),
    }
    for number, (name, step) in enumerate(steps.items(), 1):
        print(f"\n[{number}/{len(steps)}] Installing {name}", file=sys.stderr)
        if not step():
            sys.exit(f"Installing {name} failed; pip's reason is above. What is done is kept.")


def compile_in_background() -> None:
    """This is half of pip's usual work, and nothing has to wait for it."""
    command = ["nice", str(PYTHON), "-I", "-m", "compileall", "-x", "/tests/", str(VENV / "lib")]
    null = subprocess.DEVNULL
    subprocess.Popen(command, stdin=null, stdout=null, stderr=null, start_new_session=True)


def stamp(testing: bool) -> bytes:
    """All that an installation depends on. The stamp for the tests extends the ordinary one."""
    place = os.fsencode(f"{ROOT} {PYTHON.resolve().name}\n")
    return place + LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + b"dev" * testing


def set_up(testing: bool) -> None:
    if PYTHON.exists() and STAMP.exists() and STAMP.read_bytes().startswith(stamp(testing)):
        return
    make_venv()
    STAMP.write_bytes(b"")
    install(testing)
    STAMP.write_bytes(stamp(testing))
    compile_in_background()


def main(arguments: "list[str]") -> None:
    testing = arguments[:1] == ["test"]
    try:
        set_up(testing)
    except OSError as error:
        sys.exit(f"{VENV} could not be set up: {error}")
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Run this again to resume.")
    if testing:
        os.chdir(ROOT)
    command = [*PYTEST, *arguments[1:]] if testing else ["tutor", *arguments]
    os.execv(PYTHON, [str(PYTHON), "-P", "-m", *command])


if __name__ == "__main__":
    main(sys.argv[1:])
