"""What a lesson and a review share: one step on the screen."""

import asyncio
import gc
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from tutor.course.model import Step
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, spread
from tutor.i18n import N_, _
from tutor.session import Session
from tutor.ui.screens.page import COMMON, HELP, SETTINGS, Page
from tutor.ui.steps import preload, view_for
from tutor.ui.widgets.panel import Panel
from tutor.ui.widgets.step_view import StepView

MOST_SURVIVORS = 30_000


class StepPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+n", "next", N_("Next"), tooltip=N_("next screen"), group=COMMON),
        Binding("ctrl+p,ctrl+b", "back", N_("Back"), tooltip=N_("previous screen"), group=COMMON),
        Binding("escape", "leave", N_("Contents"), tooltip=N_("contents, then home"), group=COMMON),
        HELP,
        Binding("f2,ctrl+f", "telling", tooltip=N_("plain or formal telling"), group=COMMON),
        Binding("f3,ctrl+g", "glossary", N_("Glossary"), tooltip=N_("glossary"), group=COMMON),
        *SETTINGS,
    ]

    def __init__(self, session: Session, step: Step, record_key: str) -> None:
        super().__init__(session)
        self.view = self.make_view(step, record_key)
        self._is_cold = False
        self._heading = Panel(self._paint_heading, id="step-title")
        self._column = Vertical(self._heading, self.view, id="step")

    @property
    def step(self) -> Step:
        return self.view.step

    def make_view(self, step: Step, record_key: str) -> StepView:
        return view_for(self.session, step, record_key)

    def body(self) -> Widget:
        return Horizontal(self._column, id="lesson")

    def key_labels(self) -> dict[str, str]:
        other_telling = _("Plain") if self.session.formal else _("Formal")
        return {"telling": other_telling * bool(self.step.formal), "next_theme": ""}

    def default_focus(self) -> Widget:
        return self.view.default_focus()

    async def on_mount(self) -> None:
        await self._begin()

    async def replace_view(self, step: Step, record_key: str) -> None:
        old, self.view = self.view, self.make_view(step, record_key)
        self.set_focus(None)
        with self.app.batch_update():
            await self._column.mount(self.view)
            await old.remove()
            await self._begin()

    def session_changed(self) -> None:
        super().session_changed()
        self.view.session_changed()

    def shown(self) -> None:
        """Only now warm up, so that this never delays the step's first frame."""
        if self._is_cold:
            self._is_cold = False
            self.call_later(self._warm_up)

    def on_step_view_changed(self) -> None:
        for panel in (self.top_bar, self._heading, self.notices):
            panel.repaint()
        self.refresh_bindings()

    def action_telling(self) -> None:
        self.session.switch_telling()
        self.view.telling.repaint()
        self.view.changed()

    async def action_glossary(self) -> None:
        from tutor.ui.screens.glossary import GlossaryPage

        reading = f"{self.step.title} {self.step.telling(self.session.formal)}"
        await self.app.push_screen(GlossaryPage(self.session, self.view.course, reading))

    async def _begin(self) -> None:
        self.ensure_focus()
        await self.view.begin()
        self.on_step_view_changed()
        self._is_cold = True

    def _warm_up(self) -> None:
        # Lessons' modules and caches pile up, and each full collection would pause to visit them.
        if not self.app.is_headless and len(gc.get_objects(2)) > MOST_SURVIVORS:
            gc.collect()
            gc.freeze()
        self.session.prepare(self.session.catalogue.lesson_of(self.step))
        asyncio.get_running_loop().run_in_executor(None, preload)

    def _paint_heading(self, width: int, height: int, look: Look) -> list[Line]:
        is_formal = bool(self.session.formal and self.step.formal)
        tags = [self.step.label, self.view.tag(), _("formal") * is_formal]
        tag = [
            Piece(" · ".join(filter(None, tags)), look.palette["muted"]),
            Piece(" ✓" * self.view.record.solved, look.palette["good"]),
        ]
        return [spread([Piece(self.step.title, look.strong("accent"))], tag, width)]
