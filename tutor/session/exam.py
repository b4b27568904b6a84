"""A mock paper. Its answers have records of their own, so the course's are never touched."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from random import Random

from tutor.checking import Checker, Verdict
from tutor.checking.problems import Posed
from tutor.course.levels import starter
from tutor.course.model import Course, Lesson, Step
from tutor.errors import InputError
from tutor.i18n import _, ngettext
from tutor.progress import Progress
from tutor.steps.exercise import ExerciseStep
from tutor.steps.number import NumberStep

CALCULATIONS, EXERCISES = 8, 4  # at most
EXERCISE_POINTS = 3  # a calculation is worth one
_KINDS = (NumberStep, ExerciseStep)


@dataclass(frozen=True)
class Question:
    number: int
    step: Step
    key: str  # of its record
    posed: Posed | None  # None for an exercise
    starter: str

    @property
    def points(self) -> int:
        return 1 if self.posed else EXERCISE_POINTS

    @property
    def worth(self) -> str:
        return ngettext("{n} point", "{n} points", self.points)

    def is_blank(self, answer: str) -> bool:
        return answer.strip() in ("", self.starter)

    def mark(self, answer: str, checker: Checker) -> Verdict:
        if self.is_blank(answer):
            return Verdict(False, _("No answer."))
        verdict = self.posed.mark(answer) if self.posed else checker.check(self.step, answer)
        if not verdict.judged:
            raise InputError(verdict.message)
        return verdict


class Paper:
    def __init__(self, course: Course, progress: Progress, seed: int | None = None) -> None:
        """Without a seed, the paper that was begun last, or else the first."""
        self.course, self._progress = course, progress
        if seed is None:
            seed = next(reversed(progress.papers(course.id)), 1)
        self.seed = seed

    @property
    def title(self) -> str:
        return _("Mock exam, paper {seed}", seed=str(self.seed))

    @property
    def next_seed(self) -> int:
        return max([self.seed, *self._progress.papers(self.course.id)]) + 1

    @cached_property
    def questions(self) -> list[Question]:
        """They are kept from the first look, so that an edit of the course cannot deal others."""
        steps = {step.key: step for step in self.course.steps()}
        kept = self._progress.papers(self.course.id).get(self.seed, [])
        chosen = [steps[key] for key in kept if isinstance(steps.get(key), _KINDS)]
        if is_new := not chosen:
            random = Random(f"{self.course.id} {self.seed}")
            chosen += _spread(list(self.course.steps(NumberStep)), CALCULATIONS, random)
            chosen += _spread(list(self.course.steps(ExerciseStep)), EXERCISES, random)
        if not chosen:
            raise InputError(_("This course has no calculation or exercise to examine."))
        questions = [self._question(number, step) for number, step in enumerate(chosen, 1)]
        if is_new:
            self._progress.keep_paper(self.course.id, self.seed, [step.key for step in chosen])
            for question in questions:
                if not question.posed:
                    self._progress.choose_level(question.key, "scratch")
        return questions

    def _question(self, number: int, step: Step) -> Question:
        posed = step.pose(self.course, self.seed) if isinstance(step, NumberStep) else None
        signatures = "" if posed else starter(step, "scratch").rstrip("\n")
        return Question(number, step, f"{step.key}@{self.seed}", posed, signatures)

    @property
    def is_handed_in(self) -> bool:
        return bool(self._marks)

    @property
    def _marks(self) -> Mapping[str, tuple[str, bool]]:
        return self._progress.marks(self.course.id, self.seed)

    def answer(self, question: Question) -> str:
        """As it was handed in, or else as it stands."""
        draft = self._progress.record(question.key).draft or ""
        return self._marks.get(question.step.key, (draft, False))[0]

    def passed(self, question: Question) -> bool:
        return self._marks.get(question.step.key, ("", False))[1]

    def verdict(self, question: Question, checker: Checker) -> Verdict:
        """On what was handed in. A failure is explained anew, in today's language."""
        if self.passed(question):
            return Verdict(True, _("Right."))
        return question.mark(self.answer(question), checker)

    @property
    def score(self) -> str:
        earned = sum(question.points for question in self.questions if self.passed(question))
        total = sum(question.points for question in self.questions)
        return _("Your mark: {earned} out of {total}.", earned=earned, total=total)

    @property
    def to_reread(self) -> list[Lesson]:
        missed = {question.step.lesson for question in self.questions if not self.passed(question)}
        return [lesson for lesson in self.course.lessons if lesson.id in missed]

    def hand_in(self, answers: Sequence[str], checker: Checker) -> None:
        """Nothing is recorded unless every answer can be read and judged."""
        if self.is_handed_in:
            problem = _("This paper has been handed in. For a new one, add “--seed {seed}”.")
            raise InputError(problem.format(seed=self.next_seed))
        answered = list(zip(self.questions, answers, strict=True))
        for question, answer in answered:
            if question.posed and (problem := question.posed.unreadable(answer)):
                title = _("Question {number}: {title}", number=question.number, title=problem)
                raise InputError(title)
        verdicts = [question.mark(answer, checker) for question, answer in answered]
        progress, marks = self._progress, {}
        for (question, answer), verdict in zip(answered, verdicts, strict=True):
            marks[question.step.key] = answer, verdict.passed
            if not (question.posed or question.is_blank(answer)):
                key, text = question.key, verdict.text()
                progress.keep_draft(key, answer)
                progress.keep_verdict(key, passed=verdict.passed, text=text, code=answer)
        progress.keep_marks(self.course.id, self.seed, marks)


def _spread(steps: Sequence[Step], count: int, random: Random) -> list[Step]:
    """One from each of `count` equal stretches, so that a paper covers its whole course."""
    cuts = sorted({len(steps) * at // count for at in range(count + 1)})
    return [random.choice(steps[start:end]) for start, end in pairwise(cuts)]
