"""A course's lessons, any of which unfolds into its steps. Nothing is locked."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget

from tutor.course.model import Lesson, Step
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, gap, paragraph, spread
from tutor.i18n import N_, _
from tutor.session import Session
from tutor.ui.navigation import HOME, LESSON, exam_screen
from tutor.ui.screens.page import HELP, SETTINGS, Page
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import Panel, done_mark, meter


class ContentsPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "unfold(True)", N_("Steps"), key_display="←→"),
        Binding("left", "unfold(False)"),
        Binding("escape", f"open({HOME!r})", N_("Home")),
        HELP,
        *SETTINGS,
    ]

    def __init__(self, session: Session, at: Step) -> None:
        self._course = session.catalogue.course_of(at)
        super().__init__(session, self._course.title)
        self._rows: list[Lesson | Step] = [session.catalogue.lesson_of(at)]
        self._menu = Menu([], _("Open"))
        self.action_unfold(False)

    @property
    def step(self) -> Step:
        row = self._rows[min(self._menu.index, len(self._rows) - 1)]  # the exam is not among them
        return row.steps[0] if isinstance(row, Lesson) else row

    def body(self) -> Widget:
        return Vertical(Panel(self._paint_heading, id="heading"), self._menu, classes="column")

    def action_unfold(self, unfolded: bool) -> None:
        chosen = self.session.catalogue.lesson_of(self.step)
        self._rows = []
        for lesson in self._course.lessons:
            self._rows += [lesson, *(lesson.steps if unfolded and lesson is chosen else ())]
        items = list(map(self._item, self._rows))
        if any(step.kind in ("number", "exercise") for step in self._course.steps()):
            opening = partial(self.action_open, exam_screen(self._course.id))
            items.append(Item(self._paint_exam, opening))
        self._menu.show(items, self._rows.index(chosen) + unfolded)

    def _item(self, row: Lesson | Step) -> Item:
        if isinstance(row, Step):
            return Item(partial(self._paint_step, row), partial(self.action_open, LESSON, row))
        opening = partial(self.action_open, LESSON, self.session.resume(row))
        return Item(partial(self._paint_lesson, row), opening)

    def _paint_heading(self, width: int, height: int, look: Look) -> list[Line]:
        title = [gap(2), Piece(self._course.title, look.strong("accent"))]
        return [title, *paragraph(self._course.summary, width, look.palette["muted"], indent=2)]

    def _paint_lesson(self, lesson: Lesson, width: int, look: Look) -> list[Line]:
        done = [step.is_done(self.session.progress) for step in lesson.steps]
        muted = look.palette["muted"]
        number = Piece(f"{lesson.number:>2}  ", muted)
        title = [done_mark(all(done), look), number, Piece(lesson.title, "bold")]
        bar = meter(sum(done), len(done), width // 7, look, "good" if all(done) else "accent")
        count = Piece(f"{sum(done)}/{len(done)} ".rjust(7), muted)
        is_told = self._rows.index(lesson) == self._menu.index or self.has_class("-tall")
        summary = paragraph(lesson.summary * is_told, width, muted, indent=6)
        return [spread(title, [*bar, count], width), *summary]

    def _paint_exam(self, width: int, look: Look) -> list[Line]:
        is_told = self._menu.index == len(self._rows) or self.has_class("-tall")
        summary = _("Calculations and code from a blank page, marked at the end.") * is_told
        title = [gap(6), Piece(_("Mock exam"), "bold")]
        return [title, *paragraph(summary, width, look.palette["muted"], indent=6)]

    def _paint_step(self, step: Step, width: int, look: Look) -> list[Line]:
        title = [gap(6), done_mark(step.is_done(self.session.progress), look), Piece(step.title)]
        return [spread(title, [Piece(f"{step.label} ", look.palette["muted"])], width)]
