"""Draws the values of a question that is answered with a number, and marks what is typed."""

import math
import string
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import cache
from itertools import combinations
from numbers import Integral, Real
from random import Random
from types import ModuleType
from typing import Any

from tutor.checking.answers import read_answers
from tutor.checking.numerals import read_number
from tutor.checking.verdict import Verdict
from tutor.course.model import AuthorError, Course, Step
from tutor.course.python import blaming_author, load_calculation
from tutor.course.sources import reference
from tutor.errors import InputError
from tutor.i18n import _, ngettext, number
from tutor.kit.numbers import Problem

DRAWS = 3000
ANSWER = "answer"
# In units of the last decimal place asked for. Rounding on the way costs a little over a half.
RIGHT, CLOSE, APART = 0.75, 2, 3
_HEAVY = ("torch", "sklearn")


class _Formatter(string.Formatter):
    """Numbers as a teacher writes them. `{x:()}` brackets a negative; `{xs:sum}` adds a list."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list | tuple):
            if format_spec == "sum":
                return " + ".join(self.format_field(each, "()") for each in value)
            comma = " ; " if "," in number(0.5) else ", "
            return comma.join(self.format_field(each, format_spec) for each in value)
        if not isinstance(value, Real):
            return format(value, format_spec)
        text = _written(value, format_spec.removesuffix("()"))
        return f"({text})" if format_spec.endswith("()") and text[0] == "−" else text


def _written(value: Any, spec: str) -> str:
    grouping = "," * bool(abs(value) >= 10_000)
    if isinstance(value, Integral):
        return number(int(value), spec or f"{grouping}d").replace("-", "−")
    # Twelve digits drop the noise of floats, and halves round up, as at school.
    exact: Any = Decimal(f"{float(value if spec else round(value, 12)):.12g}")
    with localcontext(rounding=ROUND_HALF_UP):
        text = number(exact, spec or f"{grouping}f")
    return text.replace("-", "−" * bool(text.strip("-0.,")))


@dataclass(frozen=True)
class Posed:
    """A question with its values drawn."""

    values: Mapping[str, object]
    decimals: int
    answer: float
    wrong: Mapping[str, float]
    replies: Mapping[str, str]

    def fill(self, text: str) -> str:
        answer = _written(round(self.answer), "")
        if self.decimals:
            answer = _written(self.answer, f".{self.decimals}f")
        return _Formatter().format(text, **{**self.values, ANSWER: answer})

    @property
    def precision(self) -> str:
        if not self.decimals:
            return _("a whole number")
        return ngettext("to {n} decimal place", "to {n} decimal places", self.decimals)

    @property
    def prompt(self) -> str:
        return _("Answer ({precision}):", precision=self.precision)

    def unreadable(self, typed: str) -> str:
        """Why this cannot be marked, which says nothing of the answer. A blank can be."""
        try:
            read_number(typed.strip() or "0", whole=not self.decimals)
        except InputError as error:
            return str(error)
        return ""

    def mark(self, typed: str) -> Verdict:
        """What is unreadable, or may be the right idea badly written, is `unfinished`."""
        try:
            value = float(read_number(typed, whole=not self.decimals))
        except InputError as error:
            return Verdict(False, str(error), unfinished=True)
        if self._is_near(value, self.answer, RIGHT):
            return Verdict(True, _("Right."))
        for name, wrong in self.wrong.items():
            if self._is_near(value, wrong, RIGHT):
                return Verdict(False, self.fill(self.replies[name]), mistake=name)
        is_coarse = any(
            value == round(value, places) and abs(value - self.answer) <= 0.5001 * 10**-places
            for places in range(1, self.decimals)
        )
        if self._is_near(value, self.answer, CLOSE) or (value and is_coarse):
            advice = _("Close. Round only at the end, {precision}.", precision=self.precision)
            return Verdict(False, advice, unfinished=True)
        scales = (100, 1000, 0.001) if self.decimals else (1000, 0.001)
        if value and any(self._is_near(value / scale, self.answer, RIGHT) for scale in scales):
            advice = _("The digits are right, but not the size. Check the decimal mark, or the %.")
            return Verdict(False, advice, unfinished=True)
        return Verdict(False, _("That is not the answer."))

    def clash(self) -> tuple[str, str] | None:
        """Two answers that these values cannot tell apart."""
        pairs = combinations([(ANSWER, self.answer), *self.wrong.items()], 2)
        return next(((a, b) for (a, x), (b, y) in pairs if self._is_near(x, y, APART)), None)

    def _is_near(self, value: float, target: float, units: float) -> bool:
        margin = units * 10**-self.decimals if self.decimals else 0
        return math.isclose(value, target, rel_tol=1e-14, abs_tol=margin + 1e-9)


def draws(step: Step, course: Course, seed: object) -> Iterator[Posed]:
    """Draws on which every mistake has an answer of its own. Raises when they run out."""
    question = load_calculation(step)
    exercise = _exercise(step, course, question.exercise)
    programs = {}
    if exercise:
        answers = reversed(read_answers(exercise))
        programs = {each.mistake: each.code for each in answers if each.mistake in step.mistakes}
        programs[ANSWER] = reference(exercise)
    borrowed = exercise.mistakes if exercise else {}
    replies = {
        name: text or borrowed.get(name, "").replace("{", "{{").replace("}", "}}")
        for name, text in step.mistakes.items()
    }
    random = Random(f"{step.key} {seed}")
    clashes: Counter[tuple[str, str]] = Counter()
    for _draw in range(DRAWS):
        with blaming_author(step):
            problem = question.draw(random)
            wrong = _answers(problem, programs)
        answer = wrong.pop(ANSWER)
        if odd := wrong.keys() ^ {name for name, text in replies.items() if text}:
            fault = _("The mistake “{name}” needs both a value and a reply.", name=min(odd))
            raise AuthorError(step.path, step.line, fault)
        if not math.isfinite(answer) or not (question.decimals or round(answer, 9) % 1 == 0):
            fault = _("The answer {answer} does not fit “decimals”.", answer=answer)
            raise AuthorError(step.path, step.line, fault)
        posed = Posed(problem.values, question.decimals, answer, wrong, replies)
        if clash := posed.clash():
            clashes[clash] += 1
        else:
            yield posed
    first, second = clashes.most_common(1)[0][0]
    fault = _("“{first}” and “{second}” are too often alike.", first=first, second=second)
    raise AuthorError(step.path, step.line, fault)


def _exercise(step: Step, course: Course, name: str) -> Step | None:
    if not name:
        return None
    exercise = course.tasks.get(name)
    if not exercise or exercise.kind != "exercise":
        fault = _("The course has no exercise “{name}”.", name=name)
    elif any(library.startswith(_HEAVY) for library in exercise.libraries()):
        fault = _("“{name}” needs a slow library: give the answers as numbers.", name=name)
    else:
        return exercise
    raise AuthorError(step.path, step.line, fault)


def _answers(problem: Problem, programs: Mapping[Any, str]) -> dict[str, float]:
    if not callable(answer := problem.answer):
        found = {ANSWER: answer}
    elif programs:
        found = {name: answer(_module(code)) for name, code in programs.items()}
    else:
        raise TypeError("the answer is a function, but calculation() names no exercise")
    return {name: float(value) for name, value in {**problem.mistakes, **found}.items()}


@cache
def _module(code: str) -> ModuleType:
    """The author's code, never a learner's: it runs in this process, as a figure does."""
    module = ModuleType("exercise")
    exec(code, vars(module))
    return module
