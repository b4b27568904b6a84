"""What the page around a step needs from it."""

from collections.abc import Callable
from typing import Any

from textual.containers import Container
from textual.message import Message
from textual.messages import Prune
from textual.widget import Widget

from tutor.course.model import Course, Step
from tutor.drawing import Look
from tutor.drawing.lines import Line
from tutor.session import Session
from tutor.ui.widgets.panel import Panel, prose_lines

RUN_KEYS = "ctrl+r,f5,ctrl+enter,ctrl+j"


class StepView(Container):
    FOCUS_ON_CLICK = False

    class Changed(Message):
        """The keys or the progress that the page shows are out of date."""

    def __init__(self, session: Session, step: Step, record_key: str) -> None:
        super().__init__()
        self.session, self.step = session, step
        self.record = session.progress.record(record_key)
        self.telling = Panel(self.paint_telling, id="telling")

    @property
    def course(self) -> Course:
        return self.session.catalogue.course_of(self.step)

    def paint_telling(self, width: int, height: int, look: Look) -> list[Line]:
        return prose_lines(self.step.telling(self.session.formal), width, look)

    def tag(self) -> str:
        """What the heading says of this step, after its kind."""
        return ""

    def default_focus(self) -> Widget:
        return self

    async def begin(self) -> None:
        """The step is on the screen."""

    def session_changed(self) -> None:
        """Something happened in the background."""

    def in_background(self, work: Callable[[], Any], *, exclusive: bool = False) -> None:
        """Run a coroutine function for as long as the step is on the screen."""
        self.run_worker(work, exclusive=exclusive)

    async def on_prune(self, event: Prune) -> None:
        """Textual would let the workers run on until all the widgets that they use are gone."""
        self.workers.cancel_node(self)

    def changed(self) -> None:
        self.post_message(self.Changed())
