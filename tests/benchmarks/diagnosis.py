"""How many wrong answers get a cause or a line, and how soon. Files are EXERCISE--KIND--what.py."""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path
from textwrap import indent

from tutor.checking import Checker
from tutor.course.catalogue import Catalogue, course_folders
from tutor.i18n import LANGUAGES, use_language
from tutor.sandbox import Sandboxes
from tutor.steps.exercise import ExerciseStep


def measure(folder, pattern="*", show=False, course=None):
    catalogue = Catalogue.read(course_folders(course))
    counts, times = Counter(), defaultdict(list)
    with Sandboxes() as sandboxes:
        checker = Checker(sandboxes)
        for path in sorted(folder.glob(f"{pattern}.py")):
            exercise, kind, _what = path.stem.split("--", 2)
            step, code = catalogue.task(exercise, ExerciseStep), path.read_text(encoding="utf-8")
            checker.prepare(step)
            verdict = checker.check(step, code)
            if verdict.passed != (kind == "right"):
                print(f"WRONG VERDICT: {path.name}")
            if verdict.passed or kind == "right":
                continue
            start = time.perf_counter()
            verdict = checker.locate(step, code, verdict)
            seconds = time.perf_counter() - start
            heavy = step.libraries() or any(name in code for name in ("torch", "numpy", "sklearn"))
            times["with a library" if heavy else "plain Python"].append(seconds)
            counts.update(["all", verdict.diagnosis, *["proved"] * bool(verdict.location)])
            if show:
                print(f"{path.stem}: {verdict.diagnosis}, line {verdict.line}, {seconds:.2f} s")
                more = [verdict.location.hint, verdict.location.change] if verdict.location else []
                print(indent("\n".join([verdict.text(), *more]), "    "))
    _report(counts, times)


def _report(counts, times):
    named = counts["mistake"] + counts["cause"]
    print(f"{counts['all']} wrong answers")
    for label, count in {
        "a declared mistake": counts["mistake"],
        "cause named": named,
        "named or located": named + counts["line"],
        "line proved by a search": counts["proved"],
    }.items():
        print(f"  {label}: {count} ({count / max(counts['all'], 1):.0%})")
    for label, seconds in times.items():
        ninetieth = sorted(seconds)[int(0.9 * (len(seconds) - 1) + 0.5)]
        print(
            f"  search, {label} ({len(seconds)}): median {statistics.median(seconds):.2f} s, "
            f"90 % within {ninetieth:.2f} s, longest {max(seconds):.2f} s"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="*", help="a pattern for the files' names")
    parser.add_argument("--messages", action="store_true", help="print what each answer is told")
    parser.add_argument("--lang", default="en", choices=LANGUAGES)
    parser.add_argument("--course", type=Path, help="in place of the built-in ones")
    options = parser.parse_args()
    use_language(options.lang)
    measure(options.folder, options.only, options.messages, options.course)
