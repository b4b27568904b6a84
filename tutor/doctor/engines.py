"""Checks the sandbox and torch by using them."""

import platform
import subprocess
import sys
from functools import partial

from tutor.doctor.finding import Finding
from tutor.i18n import _
from tutor.sandbox import Sandbox, explain, self_test

TORCH_SECONDS = 120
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
            return found("ok", _("Version {version} works.", version=trial.stdout.strip()))
        cause = trial.stderr.strip().rpartition("\n")[2] or _("It crashed while loading.")
    remedy = _(
        "Training and the torch exercises need it. Check the limit on memory (ulimit -v), "
        "then reinstall the tutor."
    )
    return found("failure", cause, remedy)
