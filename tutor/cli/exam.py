"""`tutor exam`: a mock paper, in the app, or as a sheet to fill in with any editor."""

import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from tutor.checking import Checker
from tutor.cli import launch
from tutor.cli.shared import open_progress, read_catalogue, warn
from tutor.course.model import Course
from tutor.course.syntax import read_answer
from tutor.drawing import terminal
from tutor.drawing.prose import plain_text
from tutor.errors import InputError
from tutor.i18n import _
from tutor.progress import Progress
from tutor.progress.autosave import try_saving
from tutor.sandbox import Sandboxes
from tutor.session.exam import Paper, Question
from tutor.steps.number import NumberStep
from tutor.text import inert

# A box names its course, paper and question, so that it is never marked against another.
_BOX = re.compile(r"^<<< (.+) (-?[0-9]{1,100})/([0-9]{1,3}) *\n((?:(?!<<< ).*\n)*?)>>> *$", re.M)


def run(args: Namespace) -> int:
    if not (args.text or args.hand_in or terminal.screen_problem()):
        return launch.run(args)
    course, progress = read_catalogue(args).course(args.name), open_progress()
    with Sandboxes() as sandboxes:
        checker = Checker(sandboxes)
        if args.hand_in:
            paper, answers = _read_sheet(args.hand_in, course, progress, args.seed)
            paper.hand_in(answers, checker)
        else:
            paper = Paper(course, progress, args.seed)
        paragraphs = list(_marked(paper, checker) if paper.is_handed_in else _sheet(paper))
    if problem := try_saving(progress):
        warn(problem)
    print(inert("\n\n".join([course.title, paper.title, *paragraphs])))
    return 0


def _read_sheet(
    path: Path, course: Course, progress: Progress, seed: int | None
) -> tuple[Paper, list[str]]:
    boxes = _BOX.findall(read_answer(path))
    if not boxes:
        raise InputError(_("{path} is not a sheet that “tutor exam” printed.", path=path))
    seed = int(boxes[0][1]) if seed is None else seed
    if any((name, int(number)) != (course.id, seed) for name, number, *_rest in boxes):
        raise InputError(_("{path} holds answers to another paper.", path=path))
    paper, answers = Paper(course, progress, seed), []
    for question in paper.questions:
        found = [text for *_paper, number, text in boxes if int(number) == question.number]
        if len(found) != 1:
            problem = _("Question {number} needs one box, between its “<<<” and “>>>” lines.")
            raise InputError(problem.format(number=question.number))
        answers.append(found[0].strip("\n"))
    return paper, answers


def _asked(question: Question) -> Iterator[str]:
    step, posed = question.step, question.posed
    title = f"{step.title} ({question.worth})"
    yield _("Question {number}: {title}", number=question.number, title=title)
    yield plain_text(step.question(posed) if posed and isinstance(step, NumberStep) else step.plain)


def _sheet(paper: Paper) -> Iterator[str]:
    yield _(
        "Save this sheet in a file, and write each answer between its “<<<” and “>>>” lines. "
        "Then run “tutor exam {course} --hand-in FILE”.",
        course=paper.course.id,
    )
    for question in paper.questions:
        yield from _asked(question)
        if question.posed:
            yield question.posed.prompt
        opening = f"<<< {paper.course.id} {paper.seed}/{question.number}"
        yield "\n".join([opening, paper.answer(question) or question.starter, ">>>"])


def _marked(paper: Paper, checker: Checker) -> Iterator[str]:
    for question in paper.questions:
        step, posed, answer = question.step, question.posed, paper.answer(question)
        yield from _asked(question)
        if posed and answer.strip():
            yield f"{posed.prompt} {answer.strip()}"
        verdict = paper.verdict(question, checker)
        yield verdict.text() if verdict.passed else f"{_('Failed.')} {verdict.text()}"
        if posed and not verdict.passed and isinstance(step, NumberStep):
            yield plain_text(posed.fill(step.solution))
    yield paper.score
    if lessons := paper.to_reread:
        lines = (f"{each.number}. {each.title} (tutor read {each.id})" for each in lessons)
        yield "\n".join([_("Lessons to reread:"), *lines])
    yield _("For a new paper, add “--seed {seed}”.", seed=str(paper.next_seed))
