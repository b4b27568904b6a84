"""Runs many variants of an answer, within a budget, to find one that passes every case."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from tutor.checking.exercise import Exercise, Grade, Trial
from tutor.sandbox import BACKGROUND_LIMITS, Cancellation

T = TypeVar("T")
BATCH = 100
BATCH_CHARACTERS = 500_000
MOST_FINALISTS = 25  # of one batch
PATIENCE_SECONDS = (
    20.0  # on the clock, for code that sleeps and for a machine with no time to spare
)
# Spent outside the variants themselves.
_SECONDS_A_VARIANT, _SECONDS_A_PROCESS = 0.0001, 0.005


class Search:
    """Variants meet a few cases, then all of them, then all again in a process of their own."""

    def __init__(
        self, exercise: Exercise, trial: Trial, at: int, cancellation: Cancellation | None
    ) -> None:
        """`at` is the place of a case that the answer fails."""
        self._exercise, self._cancellation = exercise, cancellation
        self._deadline = time.monotonic() + PATIENCE_SECONDS
        self._seconds = 0.0
        self._tried: set[int] = set()
        wrong = [place for place, grade in enumerate(trial.grades) if grade is not Grade.RIGHT]
        right = [place for place, grade in enumerate(trial.grades) if grade is Grade.RIGHT]
        last = [] if exercise.checks.needs else [*right[-1:], len(exercise.cases) - 1]
        self._sample = sorted({at, *wrong[:1], *wrong[-1:], *last})
        self._baseline = sum(trial.grades[p] for p in self._sample if p < len(trial.grades))

    def first(
        self,
        variants: Iterable[T],
        code: Callable[[T], str],
        seconds: float,
        better: list[tuple[int, T]] | None = None,
    ) -> T | None:
        """The first variant to pass, within so much processor time in the sandbox.

        Those that fail, but less badly than the answer, are added to `better` with their scores.
        """
        self._seconds, programs = seconds, self._new(variants, code)
        while self._has_time and (batch := list(_batch(programs))):
            grades = self._screen([text for _variant, text in batch], self._sample)
            scored = list(zip(map(sum, grades), batch, strict=False))
            if better is not None:
                better += [
                    (score, each) for score, (each, _text) in scored if score > self._baseline
                ]
            finalists = [each for score, each in scored if score == Grade.RIGHT * len(self._sample)]
            finalists, everywhere = finalists[:MOST_FINALISTS], range(len(self._exercise.cases))
            grades = self._screen([text for _variant, text in finalists], everywhere)
            for (variant, text), marks in zip(finalists, grades, strict=False):
                if sum(marks) == Grade.RIGHT * len(everywhere) and self.passes(text):
                    return variant
        return None

    def passes(self, code: str) -> bool:
        """The proof: the same check as the learner's own."""
        return self._exercise.attempt(code, BACKGROUND_LIMITS, self._cancellation).passed

    @property
    def _has_time(self) -> bool:
        return self._seconds > 0 and time.monotonic() < self._deadline

    def _new(self, variants: Iterable[T], code: Callable[[T], str]) -> Iterator[tuple[T, str]]:
        for variant in variants:
            if hash(text := code(variant)) not in self._tried:
                self._tried.add(hash(text))
                yield variant, text

    def _screen(self, codes: list[str], places: Sequence[int]) -> list[list[Grade]]:
        """The solution runs first, to set the pace, and last, to show that nothing was spoilt."""
        if not codes:
            return []
        solution = self._exercise.reference
        results = self._exercise.screen([solution, *codes, solution], places, self._cancellation)
        self._seconds -= _SECONDS_A_PROCESS + sum(each[1] + _SECONDS_A_VARIANT for each in results)
        grades = [each for each, _seconds in results[1:]]
        if len(grades) <= len(codes):  # one of them ended the process
            rest = codes[max(len(grades), 1) :] if self._has_time else []
            return (grades or [[]]) + self._screen(rest, places)
        if len(codes) == 1 or grades[-1] == [Grade.RIGHT] * len(places) or not self._has_time:
            return grades[:-1]
        half = len(codes) // 2
        first = self._screen(codes[:half], places)
        return first + (self._screen(codes[half:], places) if len(first) == half else [])


def _batch(programs: Iterator[tuple[T, str]]) -> Iterator[tuple[T, str]]:
    room = BATCH_CHARACTERS
    for program in islice(programs, BATCH):
        yield program
        if (room := room - len(program[1])) < 0:
            return
