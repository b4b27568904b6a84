"""The questions that the tutor asks of a learner's progress, and the things it records there."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutor.course.levels import DEFAULT, Level
from tutor.course.model import Course, Step
from tutor.errors import InputError
from tutor.i18n import _, language
from tutor.paths import home
from tutor.progress.ledger import Entry, Ledger
from tutor.progress.records import Record
from tutor.progress.store import Store
from tutor.text import digest

if TYPE_CHECKING:
    from tutor.kit.controls import Value
    from tutor.kit.runs import Run

_LEARNER = "learner"
_RUN_FIELDS = ("settings", "started", "total", "points", "facts", "code", "digests")


def _unique() -> str:
    return os.urandom(6).hex()


class Achievements:
    """A reading of any ledger: the learner's own, or one that was handed in."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger

    def record(self, key: str) -> Record:
        return Record(self.ledger, key)

    @property
    def places(self) -> list[str]:
        """The key of the step last open in each course, the latest first."""
        return [entry.value for entry in reversed(self.ledger.find(_LEARNER, "place"))]

    def preference(self, name: str, default: str = "") -> str:
        found = self.ledger.find(_LEARNER, "preference")
        return next((str(entry.value) for entry in found if entry.name == name), default)

    def controls(self, key: str) -> dict[str, Value]:
        return dict(self.ledger.latest(key, "controls") or {})

    def runs(self, key: str) -> list[Run]:
        """A lab's finished runs, oldest first."""
        from tutor.kit import Run

        kept = (entry.value for entry in self.ledger.find(key, "run"))
        return [
            Run(
                **{name: run[name] for name in _RUN_FIELDS if name in run},
                done=run["total"],
                finished=True,
            )
            for run in kept
        ]

    def solutions(self, course: Course) -> dict[str, str]:
        """The learner's passing code, by exercise id."""
        found = {name: self.record(step.key).solution for name, step in course.tasks.items()}
        return {exercise: code for exercise, code in found.items() if code is not None}

    def papers(self, course: str) -> dict[int, list[str]]:
        """The steps of each mock exam that was begun, by seed, oldest first."""
        found = self.ledger.find(course, "paper")
        return {int(e.name): e.value for e in found if re.fullmatch("-?[0-9]{1,100}", e.name)}

    def marks(self, course: str, seed: int) -> dict[str, tuple[str, bool]]:
        found = self.ledger.find(course, "marks")
        return next((entry.value for entry in found if entry.name == str(seed)), {})

    def has_seen(self, key: str) -> bool:
        return bool(self.ledger.find(key, "seen"))

    def has_met(self, step: Step) -> bool:
        """Whether the step was opened in the app, or worked on from the command line."""
        return self.has_seen(step.key) or step.is_done(self) or self.record(step.key).started


class Progress(Achievements):
    """The learner's own progress. Changes reach the disk on `save`."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(Ledger())
        self.store = Store((folder or home()) / "progress", self.ledger)
        self.on_change: Callable[[], None] = lambda: None
        # Each sitting has its own draft, so that one never replaces another's.
        self._sitting = _unique()
        self.store.load()

    def save(self) -> None:
        try:
            self.store.save()
        except OSError as error:
            raise InputError(
                _(
                    "Progress cannot be saved in {folder}: {cause}. Make room there, "
                    "or set TUTOR_HOME to a folder that you can write.",
                    folder=self.store.folder,
                    cause=error.strerror,
                )
            ) from error

    def merge(self, entries: Iterable[Entry]) -> int:
        """Take in another ledger's entries, and count those that were new."""
        news = self.ledger.merge(entries)
        self.store.mark(news)
        return len(news)

    def visit(self, key: str) -> None:
        if self.places[:1] != [key]:
            self._write(_LEARNER, "place", key.partition("/")[0], key)
        if not self.has_seen(key):
            self._write(key, "seen", "", True)

    def prefer(self, name: str, value: str) -> None:
        if self.preference(name) != value:
            self._write(_LEARNER, "preference", name, value)

    def keep_draft(self, key: str, code: str) -> None:
        """Each level has its own. The default's name is bare, as in format 1."""
        level = self.record(key).level
        self._write(key, "draft", self._sitting + f":{level}" * (level != DEFAULT), code)

    def choose_level(self, key: str, level: Level) -> None:
        self._write(key, "level", level, level)

    def keep_version(self, key: str, code: str) -> None:
        """Keep this text among the earlier versions, whatever is typed next."""
        if code.strip():
            self._write(key, "version", digest(code), code)

    def add_try(
        self,
        key: str,
        *,
        passed: bool,
        mistake: str | None = None,
        code: str = "",
        option: int | None = None,
    ) -> None:
        """Record a try: with `code` at an exercise, with `option` at a question."""
        entry: dict[str, object] = {"passed": passed, "mistake": mistake}
        if code:
            entry["level"] = self.record(key).level
        if option is not None:
            entry["option"] = option
        if passed and code:
            self._write(key, "solution", digest(code), code)
        self._write(key, "try", _unique(), entry)

    def keep_verdict(self, key: str, *, passed: bool, text: str, code: str) -> None:
        verdict = {"passed": passed, "text": text, "language": language(), "code": digest(code)}
        self._write(key, "verdict", "", verdict)

    def take_hint(self, key: str, number: int) -> None:
        self._write(key, "hint", str(number), True)

    def reveal(self, key: str) -> None:
        self._write(key, "revealed", "", True)

    def keep_controls(self, key: str, values: Mapping[str, Value]) -> None:
        self._write(key, "controls", "", dict(values))

    def keep_paper(self, course: str, seed: int, steps: list[str]) -> None:
        self._write(course, "paper", str(seed), steps)

    def keep_marks(self, course: str, seed: int, marks: dict[str, tuple[str, bool]]) -> None:
        self._write(course, "marks", str(seed), marks)

    def add_run(self, key: str, run: Run) -> None:
        self._write(key, "run", _unique(), {name: getattr(run, name) for name in _RUN_FIELDS})

    def add_result(self, key: str, kind: str, value: Mapping[str, Any]) -> None:
        """Record a project's run, or a look at its test split."""
        self._write(key, kind, _unique(), value)

    def _write(self, subject: str, kind: str, name: str, value: Any) -> None:
        self.store.mark([self.ledger.write(subject, kind, name, value)])
        self.on_change()
