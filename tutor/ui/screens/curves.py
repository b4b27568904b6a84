"""Trains with the learner's failing code and with the solution, and draws both losses live."""

import asyncio
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget

from tutor.checking.curves import Curve, plot, summary
from tutor.course.model import Step
from tutor.drawing import Look
from tutor.drawing.lines import Line, paragraph
from tutor.drawing.picture import render
from tutor.i18n import _
from tutor.session import Session
from tutor.ui.screens.debugging import DebuggingPage
from tutor.ui.widgets.panel import Panel

FRAME_SECONDS = 0.1


class CurvesPage(DebuggingPage):
    DEFAULT_CSS = """
    CurvesPage {
        #curves { height: 1fr; padding: 1 2; }
        #plot { margin-bottom: 1; }
        #summary { min-height: 2; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+d", "app.pop_screen", show=False)]

    def __init__(self, session: Session, step: Step, code: str) -> None:
        super().__init__(session, step, code, _("Train with your bug"))
        self._own, self._right = Curve(), Curve()
        self._panels = Panel(self._paint_plot, id="plot"), Panel(self._paint_summary, id="summary")
        self._panels[0].styles.height = "1fr"

    def body(self) -> Widget:
        return Vertical(*self._panels, id="curves")

    async def on_mount(self) -> None:
        self.in_background(self._train)

    async def _train(self) -> None:
        exercise = self.exercise
        training = asyncio.gather(
            self.in_thread(partial(self._own.train, exercise, self.code)),
            self.in_thread(partial(self._right.train, exercise, exercise.reference)),
        )
        while not training.done():
            await asyncio.wait([training], timeout=FRAME_SECONDS)
            for panel in self._panels:
                panel.repaint()
        await training

    def _paint_plot(self, width: int, height: int, look: Look) -> list[Line]:
        if not (self._own.points or self._right.points):
            return []
        return render([plot(self._own, self._right)], width, height, look)

    def _paint_summary(self, width: int, height: int, look: Look) -> list[Line]:
        if self._own.done and self._right.done:
            return paragraph(summary(self._own, self._right), width)
        return paragraph(_("Running…"), width, look.palette["muted"])
