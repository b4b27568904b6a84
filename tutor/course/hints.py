"""Which of an exercise's hints a learner still needs."""

import re

from tutor.course.model import Step
from tutor.course.sources import reference, starter

_NOISE = re.compile(r"#.*|[\s()]")


def gist(line: str) -> str:
    """The same for two lines that differ only in spaces, comments and grouping brackets."""
    return _NOISE.sub("", line.replace("()", "!")).replace("'", '"')


def needed_hints(step: Step, code: str) -> list[int]:
    """Their numbers, without those that quote only blanks which the code has right."""
    written, given = (set(map(gist, text.split("\n"))) for text in (code, starter(step)))
    settled, pending, function = set[str](), set[str](), ""
    for line in reference(step).split("\n"):
        function = line if line.startswith("def ") else function
        if gist(line) not in written:
            pending |= _names(line + function)
        elif gist(line) not in given:
            settled |= _names(line)

    def is_needed(hint: str) -> bool:
        quoted = _names(" ".join(re.findall(r"`(.*?)`", hint)))
        return not (pending and quoted & settled) or bool(quoted & pending)

    last = len(step.hints)
    return [n for n, hint in enumerate(step.hints, 1) if n == last or is_needed(hint)]


def _names(code: str) -> set[str]:
    return set(re.findall(r"[^\W\d]\w*", code))
