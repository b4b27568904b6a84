"""The work that a teacher has set, and the way out of the class."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget

from tutor.classroom.assignment import Assignment
from tutor.classroom.enrolment import Enrolment
from tutor.course.model import Step
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, clean, gap, paragraph, spread
from tutor.i18n import N_, _, number
from tutor.session import Session
from tutor.ui.navigation import HOME, LESSON
from tutor.ui.screens.home import due_date
from tutor.ui.screens.page import HELP, SETTINGS, Page
from tutor.ui.widgets.levels_view import NAMES
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import Panel, done_mark


class AssignmentPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", f"open({HOME!r})", N_("Home")),
        HELP,
        *SETTINGS,
    ]

    def __init__(self, session: Session, enrolment: Enrolment, assignment: Assignment) -> None:
        super().__init__(session, _("Assignment"))
        self._enrolment, self._assignment = enrolment, assignment
        self._left, self._is_leaving = enrolment.left_to_do(), False
        steps = assignment.steps(session.catalogue)
        items = [
            Item(partial(self._paint_task, step), partial(self.action_open, LESSON, step))
            for step in steps
        ]
        self._menu = Menu([*items, Item(self._paint_leave, self._leave)], _("Open"))
        self._menu.highlighted = steps.index(self._left[0]) if self._left else 0

    def body(self) -> Widget:
        return Vertical(Panel(self._paint_heading, id="heading"), self._menu, classes="column")

    def _leave(self) -> None:
        if self._is_leaving:
            self._enrolment.leave()
            self.action_open(HOME)
        self._is_leaving = True
        self._menu.repaint()

    def _paint_heading(self, width: int, height: int, look: Look) -> list[Line]:
        assignment = self._assignment
        title = [gap(2), Piece(clean(assignment.title), look.strong("accent"))]
        facts = [
            _(
                "Your code, tries and hints on these tasks go to {teacher} as you work.",
                teacher=self._enrolment.teacher,
            ),
            _("A question's first answer is the one that counts.")
            * any(not step.is_task for step in assignment.steps(self.session.catalogue)),
            _("Hints are closed.") * (not assignment.hints),
            _("Solutions are closed.") * (not assignment.solutions),
        ]
        fault = next(assignment.faults(self.session.catalogue), "")
        return [
            spread(title, [due_date(assignment, bool(self._left), look), gap(1)], width),
            *paragraph(" ".join(filter(None, facts)), width, look.palette["muted"], indent=2),
            *paragraph(fault, width, look.palette["warning"], indent=2),
        ]

    def _paint_task(self, step: Step, width: int, look: Look) -> list[Line]:
        task = self._assignment.work[step.key]
        kind = f"{step.label}, {_(NAMES[task.level])}" if task.level else step.label
        marks = _("{marks} pt", marks=number(task.marks, "g"))
        title = [done_mark(step not in self._left, look), Piece(step.title)]
        return [spread(title, [Piece(f"{kind} {marks:>7} ", look.palette["muted"])], width)]

    def _paint_leave(self, width: int, look: Look) -> list[Line]:
        if self._is_leaving:
            text = _("Press Enter again to leave. Nothing more will be handed in.")
            return paragraph(text, width, look.palette["warning"], indent=2)
        return paragraph(_("Leave the class"), width, look.palette["muted"], indent=2)
