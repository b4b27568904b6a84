"""Walking through a course, step by step."""

from functools import partial

from textual.containers import Horizontal
from textual.widget import Widget

from tutor.course.model import Step
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, hanging, paragraph
from tutor.i18n import _
from tutor.session import Session
from tutor.ui.navigation import CONTENTS, HOME
from tutor.ui.screens.page import VAST
from tutor.ui.screens.step import StepPage
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import done_mark


class LessonPage(StepPage):
    def __init__(self, session: Session, step: Step) -> None:
        super().__init__(session, step, step.key)
        self._outline = Menu([], id="outline")
        self._outline.can_focus = False
        self._arrive(step)

    def body(self) -> Widget:
        return Horizontal(*[self._outline] * self.has_class("-vast"), self._column, id="lesson")

    def on_resize(self) -> None:
        """The outline is mounted only once there is room for it."""
        if not self._outline.is_attached and self.app.size.width >= VAST:
            self.query_one("#lesson").mount(self._outline, before=self._column)

    def corner(self, look: Look) -> Line:
        lesson = self.session.catalogue.lesson_of(self.step)
        here, palette = lesson.place_of(self.step), look.palette
        done, left = Piece("●", palette["good"]), Piece("○", palette["muted"])
        dots = [done if step.is_done(self.session.progress) else left for step in lesson.steps]
        dots[here] = Piece("◆", palette["accent"])
        place = Piece(f" {here + 1}/{len(dots)}", palette["muted"])
        return [*dots, place] if self.app.size.width >= 60 else [place]

    def key_labels(self) -> dict[str, str]:
        is_last = not self.session.neighbour(self.step, 1)
        return super().key_labels() | {"next": _("Finish") if is_last else _("Next")}

    def on_step_view_changed(self) -> None:
        super().on_step_view_changed()
        if self._outline.is_attached and self._outline.display:
            self._outline.repaint()

    async def action_next(self) -> None:
        if following := self.session.neighbour(self.step, 1):
            await self._show(following)
        else:
            self.action_open(HOME)

    async def action_back(self) -> None:
        if previous := self.session.neighbour(self.step, -1):
            await self._show(previous)
        else:
            self.action_leave()

    def action_leave(self) -> None:
        self.action_open(CONTENTS, self.step)

    async def _show(self, step: Step) -> None:
        self._arrive(step)
        self.session.dismiss_notices()
        await self.replace_view(step, step.key)

    def _arrive(self, step: Step) -> None:
        self.session.progress.visit(step.key)
        catalogue = self.session.catalogue
        lesson = catalogue.lesson_of(step)
        self.trail = catalogue.course_of(step).title, f"{lesson.number}. {lesson.title}"
        items = [
            Item(partial(self._paint_step, other), partial(self.app.call_later, self._show, other))
            for other in lesson.steps
        ]
        self._outline.show(items, lesson.place_of(step))

    def _paint_step(self, step: Step, width: int, look: Look) -> list[Line]:
        style = look.palette["plain" if step is self.step else "muted"]
        mark = done_mark(step.is_done(self.session.progress), look)
        return hanging([mark], paragraph(step.title, width - 3, style))
