"""Checks the sandbox and torch by using them."""

import platform
import subprocess
import sys
from functools import partial
from importlib import metadata

from tutor.doctor.finding import Finding
from tutor.i18n import _
from tutor.sandbox import Sandbox, explain, self_test

TORCH_SECONDS = 120
_CUDA_PACKAGES = ("cuda_", "nvidia_", "triton")
_TORCH_TRIAL = """
import torch
torch.nn.Linear(2, 1)(torch.ones(2)).backward()
print(torch.__version__)
"""


def sandbox() -> Finding:
    found = partial(Finding, "sandbox", _("Sandbox"))
    with Sandbox() as trial:
        # numpy loads this part late, so the confined child has to read it.
        failure = trial.run("import numpy.polynomial", []).loading
        no_scratch = trial.run("open('trial', 'w')", []).loading
    if failure:
        remedy = _("Check the limits on processes and memory (ulimit -a), then reinstall.")
        return found("failure", explain(failure), remedy)
    protections = self_test()
    found = partial(found, facts={each.name: each.enforcer for each in protections})
    headings = {"guard": _("Stopped only when accidental:"), "nothing": _("Not stopped:")}
    gaps = [
        f"{heading} {', '.join(titles).lower()}."
        for enforcer, heading in headings.items()
        if (titles := [each.title for each in protections if each.enforcer == enforcer])
    ]
    if no_scratch:
        remedy = _("Set TMPDIR to a folder that you can write.")
        return found("warning", " ".join([_("Code has no scratch folder."), *gaps]), remedy)
    if gaps:
        remedy = _(
            "Run only code that you trust; “tutor report” will leave passes unconfirmed. Full "
            "protection needs Linux 5.13 or later, with seccomp and with “landlock” listed in "
            "/sys/kernel/security/lsm."
        )
        if "microsoft" in platform.release().lower():
            remedy += " " + _("Under WSL, install the tutor outside /mnt.")
        return found("warning", " ".join(gaps), remedy)
    detail = _("The kernel stopped all {count} things tried.", count=len(protections))
    return found("ok", detail)


def torch() -> Finding:
    found = partial(Finding, "torch", "torch")
    command = [sys.executable, "-P", "-c", _TORCH_TRIAL]
    try:
        trial = subprocess.run(
            command, capture_output=True, errors="replace", timeout=TORCH_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        cause = _("It did not load within {seconds} s.", seconds=TORCH_SECONDS)
        return found("failure", cause, _("Install the tutor on a faster or local disk."))
    except OSError as error:
        cause = str(error)
    else:
        if trial.returncode == 0:
            return _working_torch(trial.stdout.strip())
        cause = trial.stderr.strip().rpartition("\n")[2] or _("It crashed while loading.")
    if cause.endswith("No module named 'torch'"):
        detail, remedy = _("It is not installed."), _("Reinstall the tutor.")
    else:
        detail = _("It does not work. {cause}", cause=cause)
        remedy = _("Check the limit on memory (ulimit -v), then reinstall the tutor.")
    loss = _("Until then, everything runs except what trains a network or uses torch.")
    return found("failure", detail, f"{remedy} {loss}")


def _working_torch(version: str) -> Finding:
    found = partial(Finding, "torch", "torch")
    detail = _("Version {version} works.", version=version)
    cuda_bytes = sum(
        file.size or 0
        for package in metadata.distributions()
        if (package.name or "").replace("-", "_").startswith(_CUDA_PACKAGES)
        for file in package.files or ()
    )
    if not cuda_bytes:
        return found("ok", detail)
    waste = _(
        "CUDA libraries take {size} MB beside it, and the tutor never uses them.",
        size=round(cuda_bytes / 1e6),
    )
    remedy = _(
        "Unless other programs need them, reinstall with torch's CPU build, as start.py and "
        "“uv tool install --torch-backend cpu” do."
    )
    return found("warning", f"{detail} {waste}", remedy)
