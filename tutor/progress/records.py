"""What the ledger says about one exercise or question."""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from msgspec import Struct

from tutor.course.levels import DEFAULT, LEVELS, Level
from tutor.progress.ledger import Ledger
from tutor.text import digest


class StoredVerdict(NamedTuple):
    passed: bool
    text: str
    digest: str  # of the code that was judged


class Record(Struct, frozen=True):
    ledger: Ledger
    key: str

    @property
    def solved_at(self) -> float | None:
        tries = self.ledger.find(self.key, "try")
        return next((entry.time for entry in tries if entry.value["passed"]), None)

    @property
    def solved(self) -> bool:
        return self.solved_at is not None

    @property
    def tries(self) -> int:
        return len(self.ledger.find(self.key, "try"))

    @property
    def failures(self) -> int:
        """Failed tries before the first pass."""
        passes = (entry.value["passed"] for entry in self.ledger.find(self.key, "try"))
        return len(list(takewhile(lambda passed: not passed, passes)))

    @property
    def mistakes(self) -> Counter[str]:
        named = (entry.value["mistake"] for entry in self.ledger.find(self.key, "try"))
        return Counter(mistake for mistake in named if mistake)

    @property
    def hints(self) -> int:
        return len(self.ledger.find(self.key, "hint"))

    @property
    def revealed_at(self) -> float | None:
        return next((entry.time for entry in self.ledger.find(self.key, "revealed")), None)

    @property
    def revealed(self) -> bool:
        """Whether the learner asked to see the solution."""
        return self.revealed_at is not None

    @property
    def started(self) -> bool:
        return bool(self.tries or self.hints or self.revealed or self.versions)

    @property
    def level(self) -> Level:
        """The one last chosen. A round of review starts one above the round before."""
        chosen: Level | None = self.ledger.latest(self.key, "level")
        step, _mark, number = self.key.partition("#")
        if chosen or not number.isdecimal():
            return chosen or DEFAULT
        before = Record(self.ledger, f"{step}#{int(number) - 1}".removesuffix("#0"))
        reached = max(map(LEVELS.index, before.passed_levels), default=LEVELS.index(DEFAULT) - 1)
        return LEVELS[min(reached + 1, len(LEVELS) - 1)]

    @property
    def passed_levels(self) -> set[Level]:
        tries = (entry.value for entry in self.ledger.find(self.key, "try"))
        return {each.get("level", DEFAULT) for each in tries if each["passed"]}

    @property
    def saw_lines(self) -> bool:
        """Whether the learner was given the solution's lines to arrange."""
        return any(entry.value == "arrange" for entry in self.ledger.find(self.key, "level"))

    @property
    def draft(self) -> str | None:
        """Of the current level."""
        level, drafts = self.level, reversed(self.ledger.find(self.key, "draft"))
        own = (each for each in drafts if (each.name.partition(":")[2] or DEFAULT) == level)
        return next((str(each.value) for each in own), None)

    @property
    def solution(self) -> str | None:
        """The code that passed most recently."""
        solution: str | None = self.ledger.latest(self.key, "solution")
        return solution

    @property
    def edited_since_pass(self) -> bool:
        latest = list(self.versions)[:1]
        return self.solution is not None and latest != [self.solution]

    @property
    def versions(self) -> dict[str, float]:
        """All that was run, replaced or left as a draft, with its time, newest first."""
        kinds = ("draft", "version", "solution")
        entries = [entry for kind in kinds for entry in self.ledger.find(self.key, kind)]
        versions: dict[str, float] = {}
        for entry in sorted(entries, key=lambda entry: -entry.time):
            versions.setdefault(entry.value, entry.time)
        return versions

    def last_verdict(self, language: str) -> StoredVerdict | None:
        """The latest verdict, if its text is in this language."""
        verdict = self.ledger.latest(self.key, "verdict")
        if verdict is None or verdict["language"] != language:
            return None
        # Format 1 does not name the code, but that of a pass is the latest solution.
        known = digest(self.solution or "") if verdict["passed"] else ""
        return StoredVerdict(verdict["passed"], verdict["text"], verdict.get("code", known))
