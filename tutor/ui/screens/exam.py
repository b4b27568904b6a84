"""A mock paper: its list of questions, each question, and the marks once it is handed in."""

import asyncio
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Input

from tutor.checking import Verdict
from tutor.course.model import Lesson, Step
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, gap, paragraph, spread
from tutor.errors import InputError
from tutor.i18n import N_, _, ngettext
from tutor.session import Session
from tutor.session.exam import Paper, Question
from tutor.steps.number import NumberStep
from tutor.ui.navigation import CONTENTS, LESSON, exam_screen
from tutor.ui.screens.page import HELP, SETTINGS, Page
from tutor.ui.screens.step import StepPage
from tutor.ui.steps.exercise import ExerciseView
from tutor.ui.steps.number import NumberPrompt
from tutor.ui.widgets.feedback import mark
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import Panel
from tutor.ui.widgets.step_view import StepView

NOTICE = "exam"
# Listed, so that no help that an exercise gains later can reach an exam.
EDITING = ("jump", "console", "versions", "reset", "fill_screen", "edit_outside")


def exam_page(session: Session, name: str, step: Step | None) -> Page | None:
    """`name` is one that `exam_screen` gave. With a step, the page of that question."""
    course_id, _colon, seed = name.partition(":")[2].rpartition(":")
    for course in session.catalogue.courses:
        if course.id == course_id and (not seed or seed.removeprefix("-").isdecimal()):
            paper = Paper(course, session.progress, int(seed) if seed else None)
            try:
                at = [each for each in paper.questions if step and each.step.key == step.key]
            except InputError as error:
                session.notify(NOTICE, str(error))
                break
            return QuestionPage(session, paper, at[0]) if at else PaperPage(session, paper)
    return None


class PaperPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "leave", N_("Contents")),
        HELP,
        *SETTINGS,
    ]

    def __init__(self, session: Session, paper: Paper, at: Question | None = None) -> None:
        super().__init__(session, paper.course.title, paper.title)
        self._paper, self._asked, self._marking = paper, False, False
        self._heading = Panel(self._paint_heading, id="heading")
        self._menu = Menu([], _("Open"), spaced=False)
        self._list(at.number - 1 if at else 0)

    def body(self) -> Widget:
        return Vertical(self._heading, self._menu, classes="column")

    def action_leave(self) -> None:
        self.action_open(CONTENTS, self.session.resume(self._paper.course))

    def on_option_list_option_highlighted(self) -> None:
        if self._asked:
            self._asked = False
            self._menu.repaint()

    def _list(self, index: int) -> None:
        paper = self._paper
        screen = exam_screen(paper.course.id, paper.seed)
        items = [
            Item(partial(self._paint_question, each), partial(self.action_open, screen, each.step))
            for each in paper.questions
        ]
        if paper.is_handed_in:
            items += [
                Item(partial(_paint_lesson, each), partial(self.action_open, LESSON, each.steps[0]))
                for each in paper.to_reread
            ]
            following = partial(self.action_open, exam_screen(paper.course.id, paper.next_seed))
            items.append(Item(partial(_paint_command, _("A new paper")), following))
        else:
            items.append(Item(self._paint_hand_in, self._hand_in))
        self._menu.show(items, index)

    def _hand_in(self) -> None:
        if self._asked:
            self._marking, self._menu.can_select = True, False
            self.run_worker(self._mark())
        self._asked = not self._asked
        self._menu.repaint()

    async def _mark(self) -> None:
        paper, session = self._paper, self.session
        answers = list(map(paper.answer, paper.questions))
        try:
            await asyncio.to_thread(paper.hand_in, answers, session.runtime.checker)
        except InputError as error:
            session.notify(NOTICE, str(error))
        session.save()
        self._marking, self._menu.can_select = False, True
        self._list(0 if paper.is_handed_in else self._menu.index)
        self._heading.repaint()

    def _paint_heading(self, width: int, height: int, look: Look) -> list[Line]:
        paper = self._paper
        title = paper.title
        text = _("No hints or verdicts until you hand it in. You can finish it later.")
        if paper.is_handed_in:
            title, text = paper.score, _("Open a question to see its correction.")
            if numbers := ", ".join(str(lesson.number) for lesson in paper.to_reread):
                count = len(paper.to_reread)
                advice = ngettext(
                    "Reread lesson {which}.", "Reread lessons {which}.", count, which=numbers
                )
                text = f"{advice} {text}"
        heading = [gap(2), Piece(title, look.strong("accent"))]
        return [heading, *paragraph(text, width, look.palette["muted"], indent=2)]

    def _paint_question(self, question: Question, width: int, look: Look) -> list[Line]:
        paper, muted = self._paper, look.palette["muted"]
        if paper.is_handed_in:
            passed = paper.passed(question)
            sign, worth = mark(passed, look), f"{question.points * passed}/{question.points}"
        else:
            is_blank = question.is_blank(paper.answer(question))
            sign = [Piece("○ ", muted) if is_blank else Piece("● ", look.palette["accent"])]
            worth = question.worth
        title = [*sign, Piece(f"{question.number:>2}  ", muted), Piece(question.step.title)]
        return [spread(title, [Piece(f"{question.step.label} · {worth} ", muted)], width)]

    def _paint_hand_in(self, width: int, look: Look) -> list[Line]:
        paper = self._paper
        left = sum(each.is_blank(paper.answer(each)) for each in paper.questions)
        state = ngettext("{n} question has no answer.", "{n} questions have no answer.", left)
        state *= bool(left)
        if self._marking:
            state = _("Marking…")
        elif self._asked:
            state = f"{state} {_('Enter again to confirm.')}".strip()
        line = _paint_command(_("Hand in"), width, look)[0]
        return [[*line, gap(2), Piece(state, look.palette["warning" if self._asked else "muted"])]]


def _paint_command(text: str, width: int, look: Look) -> list[Line]:
    return [[gap(6), Piece(text, look.strong("accent"))]]


def _paint_lesson(lesson: Lesson, width: int, look: Look) -> list[Line]:
    title = _("Lesson {number}: {title}", number=lesson.number, title=lesson.title)
    return [
        spread([gap(6), Piece(title)], [Piece(f"{_('reread')} ", look.palette["muted"])], width)
    ]


class QuestionPage(StepPage):
    def __init__(self, session: Session, paper: Paper, question: Question) -> None:
        self._paper, self._question = paper, question
        super().__init__(session, question.step, question.key)
        self.trail = paper.course.title, paper.title

    def make_view(self, step: Step, record_key: str) -> StepView:
        if isinstance(step, NumberStep):
            return ExamNumberView(self.session, step, self._paper, self._question)
        view = ExerciseView if self._paper.is_handed_in else ExamCodeView
        return view(self.session, step, record_key)

    def corner(self, look: Look) -> Line:
        place = f"{self._question.worth} · {self._question.number}/{len(self._paper.questions)}"
        return [Piece(place, look.palette["muted"])]

    def key_labels(self) -> dict[str, str]:
        return super().key_labels() | {"leave": _("All questions")}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "glossary" or self._paper.is_handed_in

    async def action_next(self) -> None:
        await self._go_to(self._question.number + 1)

    async def action_back(self) -> None:
        await self._go_to(self._question.number - 1)

    def action_leave(self) -> None:
        self.app.call_later(
            self.app.switch_screen, PaperPage(self.session, self._paper, self._question)
        )

    async def _go_to(self, number: int) -> None:
        if 1 <= number <= len(self._paper.questions):
            self._question = self._paper.questions[number - 1]
            await self.replace_view(self._question.step, self._question.key)
        else:
            self.action_leave()


class ExamCodeView(ExerciseView):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in EDITING and super().check_action(action, parameters)


class ExamNumberView(NumberPrompt):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "confirm", N_("Next"), priority=True)]

    def __init__(
        self, session: Session, step: NumberStep, paper: Paper, question: Question
    ) -> None:
        super().__init__(session, step, question.key, paper.seed)
        self._paper, self._question = paper, question

    async def begin(self) -> None:
        answer = self._paper.answer(self._question)
        with self.prevent(Input.Changed):
            self.entry.insert_text_at_cursor(answer)
        if self._paper.is_handed_in:
            self.stop_typing()
            self.show(
                self._paper.verdict(self._question, self.session.runtime.checker), worked=True
            )

    def on_input_changed(self, changed: Input.Changed) -> None:
        self.session.progress.keep_draft(self.record.key, changed.value)
        self.show(None)

    async def action_confirm(self) -> None:
        if problem := self.posed.unreadable(self.entry.value):
            self.show(Verdict(False, problem, unfinished=True))
        else:
            await self.app.run_action("screen.next")
