"""`tutor doctor`: whether this machine is ready, with a remedy for each problem."""

import json
import shutil
import textwrap
from argparse import Namespace
from dataclasses import asdict

from tutor.course.catalogue import declare_corpora
from tutor.doctor import Finding, examine
from tutor.i18n import _
from tutor.text import inert

_STATUS_WIDTH = 11
_TITLE_WIDTH = 20


def run(args: Namespace) -> int:
    declare_corpora(args.course)
    findings = []
    for finding in examine():
        findings.append(finding)
        if not args.json:
            print(_lines(finding), flush=True)
    ready = all(finding.status != "failure" for finding in findings)
    if args.json:
        print(json.dumps({"ready": ready, "checks": [asdict(finding) for finding in findings]}))
    else:
        print("", _("The tutor is ready.") if ready else _("Mend the failures above."), sep="\n")
    return 0 if ready else 1


def _lines(finding: Finding) -> str:
    status = {"ok": _("ok"), "warning": _("warning"), "failure": _("FAILURE")}[finding.status]
    heading = f"{status:<{_STATUS_WIDTH}}{finding.title:<{_TITLE_WIDTH}}"
    width = max(shutil.get_terminal_size().columns - len(heading) - 1, 30)
    paragraphs = [finding.detail, finding.remedy and _("Remedy: {remedy}", remedy=finding.remedy)]
    lines = (
        line
        for paragraph in paragraphs
        for line in textwrap.wrap(
            inert(paragraph), width, break_long_words=False, break_on_hyphens=False
        )
    )
    return heading + ("\n" + " " * len(heading)).join(lines)
